// The teacher's set, kept in the browser under any host, and what is on its way to her: questions and scans.

import { Autosave } from "./autosave.js";
import { SCANNED, syncScans } from "./scans.js";
import { isRecord, isText, Store } from "./store.js";

/**
 * @import { Intent, Scene, Shelf } from "../types"
 * @import { TableView } from "../view.js"
 */

const WAITING = "for-the-set:";
/** `storage` events reach only other tabs. */
const CHANGED = "sampan-shelf";

export class SetStorage {
  /** The question that is being handed to the set. @type {{ id: string, key: string, answered?: boolean } | null} */
  #delivering = null;
  /** The set's text, as it was last sent to a table that only reads it. */
  #told = "";
  /** The scans that were last sent, and to which state of the grid. A refusal must not send them again. */
  #scansSent = "";
  #life = 0;
  #warning = "";
  #store = new Store();
  #listening = new AbortController();
  /** @type {Shelf | undefined} */
  #shelf;
  #autosave;
  #view;

  /** @param {TableView} view */
  constructor(view) {
    this.#view = view;
    this.#autosave = new Autosave(this.#store, view.cache.kept, () => this.#key, this.#send);
  }

  /**
   * Leave a question where the set will find it, now or when its page is next opened.
   * @param {string} text
   */
  post(text) {
    const key = `${WAITING}${Date.now()}-${this.#view.connection.viewId}`;
    if (new Store().set(key, text, isText)) dispatchEvent(new Event(CHANGED));
    else this.#warning = "not_posted";
  }

  /**
   * Called after each scene, and when the page's copy of what is kept has caught up.
   * @param {Scene} scene
   */
  onScene(scene) {
    if (scene.shelf) this.#follow(scene);
    if (this.#warning) this.#view.refusal = { why: this.#view.word(this.#warning) };
  }

  /** Whether the set on show lacks something that the browser has kept. */
  get isBehind() {
    return this.#autosave.resuming || Boolean(this.#delivering && !this.#delivering.answered);
  }

  /** A warning stays through any scene, until the teacher does something else. */
  dismiss() {
    this.#warning = "";
  }

  close() {
    this.#listening.abort();
  }

  get #key() {
    return `shelf:${this.#shelf?.name}`;
  }

  /** @param {Intent} intent */
  #send = (intent) => this.#view.connection.send(intent, "typed");

  /** @param {Scene} scene */
  #follow(scene) {
    const first = !this.#shelf;
    this.#shelf = scene.shelf;
    this.#life = scene.life;
    if (first) {
      const { signal } = this.#listening;
      this.#store.watch((key) => (key === this.#key ? this.#resume() : this.#deliver()), signal);
      for (const type of [CHANGED, SCANNED]) addEventListener(type, () => this.#deliver(), { signal });
      this.#autosave.markSaved();
      this.#resume();
    }
    if (this.#shelf?.tell) return this.#deliverScans();
    if (this.#autosave.finishResume(scene) && scene.refused) this.#setAsideIfUnreadable();
    if (this.#autosave.resuming) return;
    if (this.#delivering?.id === scene.answered) this.#delivering.answered = true;
    if (!this.#view.cache.kept.isAt(scene)) return;
    const outcome = this.#autosave.save(scene);
    if (outcome === "failed") this.#warning = "set_not_kept";
    if (outcome === "saved") dispatchEvent(new Event(CHANGED));
    if (this.#delivering?.answered) {
      this.#store.remove(this.#delivering.key);
      this.#delivering = null;
    }
    this.#deliver();
  }

  #resume() {
    if (this.#shelf?.tell) return this.#deliver();
    // What comes back may lack a question that is on its way, so that one is handed over again.
    this.#delivering = null;
    if (!this.#autosave.resume()) this.#setAsideIfUnreadable();
  }

  #setAsideIfUnreadable() {
    if (this.#store.setAsideIfUnreadable(this.#key)) this.#warning = "set_unreadable";
  }

  #deliver() {
    const { collect, tell } = this.#shelf ?? {};
    if (tell) this.#tell(tell);
    this.#deliverScans();
    if (!collect || this.#autosave.resuming || this.#delivering) return;
    const [name] = this.#store.keysUnder(WAITING);
    if (!name) return;
    const key = WAITING + name;
    const value = this.#store.get(key, isText) ?? "";
    this.#delivering = { key, id: this.#send({ ...collect, value }) };
  }

  #deliverScans() {
    const scans = this.#shelf?.scans;
    const intent = scans && syncScans(this.#store, scans);
    const sent = JSON.stringify([this.#life, scans, intent]);
    if (intent && sent !== this.#scansSent) this.#send(intent);
    this.#scansSent = sent;
  }

  /** @param {Intent} tell */
  #tell(tell) {
    const value = this.#store.get(this.#key, isRecord)?.set;
    if (!isText(value) || value === this.#told) return;
    this.#told = value;
    this.#send({ ...tell, value });
  }
}
