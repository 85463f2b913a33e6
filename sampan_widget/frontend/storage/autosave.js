// Saves what a table's activity keeps under one key of the store, and resumes the activity from there.

import { isRecord } from "./store.js";

/**
 * @import { Intent, Scene } from "../types"
 * @import { KeptCopy } from "./kept.js"
 * @import { Store } from "./store.js"
 */

export class Autosave {
  /** Another tab has saved since, so nothing is saved here until the next `resume`. */
  stale = false;
  /** The id of the intent that brings the work back, until it is answered. */
  #awaited = "";
  #resumedBy = "";
  #saved = "";
  /** What this tab last read from the store, or wrote to it. @type {string | undefined} */
  #stored;
  #store;
  #kept;
  #key;
  #send;

  /**
   * @param {Store} store
   * @param {KeptCopy} kept
   * @param {() => string} key empty while there is nothing to save
   * @param {(intent: Intent) => string} send gives the intent's id
   */
  constructor(store, kept, key, send) {
    this.#store = store;
    this.#kept = kept;
    this.#key = key;
    this.#send = send;
    this.markSaved();
  }

  get resuming() {
    return Boolean(this.#awaited);
  }

  /** @param {Scene} scene */
  wasResumedBy({ answered }) {
    return Boolean(answered) && answered === this.#resumedBy;
  }

  /** Save nothing until the activity changes from how it is now. */
  markSaved() {
    this.#saved = JSON.stringify(this.#kept.data);
  }

  /** Bring back what is saved. False if there is nothing that can be read. */
  resume() {
    this.stale = false;
    const data = this.#key() && this.#store.get(this.#key(), isRecord);
    this.#stored = JSON.stringify(data);
    if (data) this.resumeBy({ type: "resume", value: JSON.stringify(data) });
    return Boolean(data);
  }

  /**
   * Send an intent that replaces the activity's state, and give its id. Saving waits for the answer.
   * @param {Intent} intent
   */
  resumeBy(intent) {
    this.#awaited = this.#send(intent);
    return this.#awaited;
  }

  /**
   * Call with each scene, before `save`. True for the one that ends a resume.
   * @param {Scene} scene
   */
  finishResume({ answered, refused }) {
    if (!this.resuming || answered !== this.#awaited) return false;
    [this.#resumedBy, this.#awaited] = [this.#awaited, ""];
    // What has just been brought back is no news, and must not undo anything newer.
    this.markSaved();
    if (refused) this.#store.markUnreadable(this.#key());
    return true;
  }

  /**
   * @param {Scene} scene
   * @returns {"saved" | "skipped" | "failed"}
   */
  save(scene) {
    if (!this.#key() || this.resuming || this.stale || !this.#kept.isAt(scene)) return "skipped";
    const now = JSON.stringify(this.#kept.data);
    if (now === this.#saved) return "skipped";
    this.#saved = this.#stored = now;
    return this.#store.set(this.#key(), JSON.parse(now), isRecord) ? "saved" : "failed";
  }

  /** @param {string} key one that another tab has changed */
  changedElsewhere(key) {
    // After a reload, word of what the last page saved may come when that has been read already.
    this.stale ||= key === this.#key() && JSON.stringify(this.#store.get(key, isRecord)) !== this.#stored;
  }
}
