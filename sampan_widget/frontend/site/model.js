// What the front end asks of a host, for one table on the static site.

import { KeptCopy } from "../storage/kept.js";
import { pageArrived, StoredAnswers } from "./stored_answers.js";

/**
 * @import { AddressedReply } from "../interfaces"
 * @import { Kit, Scene } from "../types"
 * @import { Message } from "./stored_answers.js"
 * @import { Python } from "./python.js"
 */

export class SiteModel {
  /** @type {Map<string, Set<(reply: AddressedReply) => void>>} */
  #listeners = new Map();
  /** So that a new worker can go on where a dead one left off. */
  #kept = new KeptCopy();
  /** Whether a message has gone to Python. All later ones then follow it, so that they stay in order. */
  #handedOver = false;
  /** The ids that a stored answer was given for. @type {Set<string>} */
  #answered = new Set();
  /** @type {StoredAnswers | undefined} */
  #stored;
  #name;
  #scene;
  #kit;
  #python;

  /**
   * @param {string} name
   * @param {Scene} scene
   * @param {Kit} kit
   * @param {Python} python
   */
  constructor(name, scene, kit, python) {
    this.#name = name;
    this.#scene = scene;
    this.#kit = kit;
    this.#python = python;
    this.#kept.update(scene);
  }

  /** @type {import("../interfaces").Model["get"]} */
  get = (/** @type {string} */ name) =>
    /** @type {never} */ (
      {
        _scene: this.#scene,
        _kit: this.#kit,
        _waking: !this.#python.isReady,
        _stalled: !this.#python.isReady && this.#handedOver,
      }[name]
    );

  /** @type {import("../interfaces").Model["on"]} */
  on = (event, listener) =>
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));

  /** @type {import("../interfaces").Model["off"]} */
  off = (event, listener) => this.#listeners.get(event)?.delete(listener);

  /** @param {unknown} message */
  send(message) {
    // Never at once: whoever sends must have the message's id before its answer.
    pageArrived.then(() => this.#route(/** @type {Message} */ (message)));
  }

  /** @param {Message} message */
  #route(message) {
    if (this.#answered.has(message.id)) return;
    // A model that lives in the page misses no scene.
    if (message.type === "hello" && !this.#python.isReady)
      return this.emit("msg:custom", { type: "here", to: message.id });
    if (!this.#handedOver && !this.#python.isReady) {
      this.#stored ??= new StoredAnswers(this.#name, this.#scene, this.#kept.data);
      const answer = this.#stored.answer(message, this.#scene);
      if (answer) {
        this.#answered.add(message.id);
        return this.emit("to" in answer ? "msg:custom" : "change:_scene", answer);
      }
    }
    const stalls = !this.#handedOver && !this.#python.isReady;
    this.#handedOver = true;
    this.#python.send(this.#name, message);
    if (stalls) this.emit("change:_waking");
  }

  /** What `Runner.take_over` needs. */
  get progress() {
    const { serial, stamp, life } = this.#scene;
    const intents = this.#stored?.intents ?? [];
    return serial > 1 ? { intents, kept: this.#kept.data, serial, stamp, life } : null;
  }

  /**
   * @param {string} event
   * @param {unknown} [value]
   */
  emit(event, value) {
    if (event === "change:_scene") {
      this.#scene = /** @type {Scene} */ (value);
      this.#kept.update(this.#scene);
    }
    for (const listener of this.#listeners.get(event) ?? []) listener(/** @type {AddressedReply} */ (value));
  }
}
