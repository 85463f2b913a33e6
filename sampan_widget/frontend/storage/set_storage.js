// The teacher's set, kept in the browser under any host, and the questions on their way to it from other tables.

import { isRecord, isText, Store } from "./store.js";

/**
 * @import { Intent, Scene } from "../types"
 * @import { TableView } from "../view.js"
 */

const WAITING = "for-the-set:";
/** `storage` events reach only other tabs. */
const CHANGED = "sampan-shelf";

export class SetStorage {
  /** The id of the intent that brings the kept set back, until it is answered. */
  resuming = "";
  /** The question that is being handed to the set. @type {{ id: string, key: string, answered?: boolean } | null} */
  #delivering = null;
  #saved = "";
  #warning = "";
  #store = new Store(() => {});
  /** @type {Scene | null} */
  #scene = null;
  #view;

  /** @param {TableView} view */
  constructor(view) {
    this.#view = view;
  }

  /**
   * Leave a question where the set will find it, now or when its page is next opened.
   * @param {string} text
   */
  post(text) {
    const store = new Store(() => {});
    store.set(`${WAITING}${Date.now()}-${this.#view.connection.viewId}`, text, isText);
    if (store.problem) this.#warning = "not_posted";
    else dispatchEvent(new Event(CHANGED));
  }

  /**
   * Called after each scene, and when the page's copy of what is kept has caught up.
   * @param {Scene} scene
   */
  onScene(scene) {
    if (scene.shelf) this.#follow(scene);
    if (this.#warning) this.#view.refusal = this.#view.word(this.#warning);
  }

  /** Whether the set on show lacks something that the browser has kept, and will for a while. */
  get isBehind() {
    return Boolean(this.resuming || (this.#delivering && this.#view.waking));
  }

  /** A warning stays through any scene, until the teacher does something else. */
  dismiss() {
    this.#warning = "";
  }

  close() {
    removeEventListener("storage", this.#onStorage);
    removeEventListener(CHANGED, this.#deliver);
  }

  get #key() {
    return `shelf:${this.#scene?.shelf?.name}`;
  }

  /** @param {Scene} scene */
  #follow(scene) {
    const { kept } = this.#view.cache;
    const first = !this.#scene;
    this.#scene = scene;
    if (first) {
      addEventListener("storage", this.#onStorage);
      addEventListener(CHANGED, this.#deliver);
      this.#resume();
    }
    if (scene.shelf?.tell) return;
    if (this.resuming && scene.answered !== this.resuming) return;
    if (this.resuming && scene.refused) this.#setAside();
    if (this.resuming || first) this.#saved = JSON.stringify(kept.data);
    this.resuming = "";
    if (this.#delivering?.id === scene.answered) this.#delivering.answered = true;
    if (!kept.isAt(scene)) return;
    this.#save();
    if (this.#delivering?.answered) {
      this.#store.remove(this.#delivering.key);
      this.#delivering = null;
    }
    this.#deliver();
  }

  #resume() {
    if (this.#scene?.shelf?.tell) return this.#deliver();
    // What comes back may lack a question that is on its way, so that one is handed over again.
    this.#delivering = null;
    const kept = this.#store.get(this.#key, isRecord);
    if (this.#store.problem === "unreadable") this.#setAside();
    if (kept)
      this.resuming = this.#view.connection.send({ type: "resume", value: JSON.stringify(kept) }, "typed");
  }

  /** A later version may be able to read what this one cannot. */
  #setAside() {
    const key = `sampan:${this.#key}`;
    try {
      localStorage.setItem(`${key}:unreadable`, localStorage.getItem(key) ?? "");
      localStorage.removeItem(key);
      this.#store = new Store(() => {});
    } catch {
      this.#store.markUnreadable(this.#key);
    }
    this.#warning = "set_unreadable";
  }

  #save() {
    const now = JSON.stringify(this.#view.cache.kept.data);
    if (now === this.#saved) return;
    this.#saved = now;
    this.#store.problem = "";
    this.#store.set(this.#key, JSON.parse(now), isRecord);
    if (this.#store.problem) this.#warning = "set_not_kept";
    else dispatchEvent(new Event(CHANGED));
  }

  #deliver = () => {
    const { collect, tell } = this.#scene?.shelf ?? {};
    if (tell) this.#tell(tell);
    if (!collect || this.resuming || this.#delivering) return;
    const [name] = this.#store.keysUnder(WAITING);
    if (!name) return;
    const key = WAITING + name;
    const value = this.#store.get(key, isText) ?? "";
    this.#delivering = { key, id: this.#view.connection.send({ ...collect, value }, "typed") };
  };

  /** @param {Intent} tell */
  #tell(tell) {
    const value = this.#store.get(this.#key, isRecord)?.set;
    if (!isText(value) || value === this.#saved) return;
    this.#saved = value;
    this.#view.connection.send({ ...tell, value }, "typed");
  }

  /** @param {StorageEvent} event */
  #onStorage = ({ key }) => {
    if (key === `sampan:${this.#key}`) this.#resume();
    else this.#deliver();
  };
}
