// A learner's finished games. Python makes and reads the entries; the browser only holds them.

import { Progress } from "../course/progress.js";
import { today } from "../today.js";
import { isRecord, Store } from "./store.js";

/** @import { Intent, PlayedGame, Scene } from "../types" */

const MOST_GAMES = 50;
/** `storage` events reach only other tabs. */
const CHANGED = "sampan-games";

export class GameList {
  /** @type {Progress | undefined} */
  #learner;
  #listening = new AbortController();
  /** What was last saved from this table. */
  #saved = "";
  /** The list as it was last sent, and to which life of the activity. */
  #sent = "";
  /** @type {Scene | undefined} */
  #listing;
  #send;

  /** @param {(intent: Intent) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** Not before it is needed: most tables of a notebook never touch the browser's storage. */
  get #progress() {
    this.#learner ??= new Progress(new Store());
    return this.#learner;
  }

  /**
   * @param {Scene} scene
   * @param {{ resuming: boolean, wasResumedBy(scene: Scene): boolean } | undefined} work a step's, which alone lists its games
   */
  onScene(scene, work) {
    const played = JSON.stringify(scene.played ?? "");
    // A finished game that has only been brought back is no new one.
    const isNews = played !== this.#saved && !work?.resuming && !work?.wasResumedBy(scene);
    this.#saved = played;
    if (scene.played && isNews && (work || scene.list_games)) this.#save(scene.played);
    if (!scene.list_games) return;
    if (!this.#listing) {
      const { signal } = this.#listening;
      this.#progress.store.watch(() => this.#tell(), signal);
      addEventListener(CHANGED, () => this.#tell(), { signal });
    }
    this.#listing = scene;
    this.#tell();
  }

  close() {
    this.#listening.abort();
  }

  /** The oldest first. */
  get #keys() {
    const start = this.#progress.key("game:");
    return this.#progress.store.keysUnder(start).map((rest) => start + rest);
  }

  /** @param {PlayedGame} played */
  #save(played) {
    const { store } = this.#progress;
    const time = Date.now().toString(36).padStart(9, "0");
    const key =
      this.#keys.find((each) => each.endsWith(`:${played.id}`)) ??
      this.#progress.key(`game:${time}:${played.id}`);
    store.set(key, { date: today(), ...store.get(key, isRecord), ...played }, isRecord);
    // A hand that was called, and then went on, is still one hand.
    for (const other of this.#keys.filter((each) => each !== key)) {
      const { called, record } = store.get(other, isRecord) ?? {};
      if (called && played.record.startsWith(String(record).trimEnd())) store.remove(other);
    }
    for (const old of this.#keys.slice(0, -MOST_GAMES)) store.remove(old);
    dispatchEvent(new Event(CHANGED));
  }

  #tell() {
    const { list_games, life } = this.#listing ?? {};
    const games = this.#keys.reverse().map((key) => this.#progress.store.get(key, isRecord) ?? null);
    const value = JSON.stringify(games);
    const isNews = this.#sent ? this.#sent !== `${life} ${value}` : games.length > 0;
    this.#sent = `${life} ${value}`;
    if (list_games && isNews) this.#send({ ...list_games, value });
  }
}
