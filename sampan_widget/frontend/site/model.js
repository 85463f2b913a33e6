// What the front end asks of a host, for one table on the static site.

import { KeptCopy } from "../storage/kept.js";

/**
 * @import { AddressedReply } from "../interfaces"
 * @import { Kit, Scene } from "../types"
 * @import { Python } from "./python.js"
 */

export class SiteModel {
  /** @type {Map<string, Set<(reply: AddressedReply) => void>>} */
  #listeners = new Map();
  /** So that a new worker can go on where a dead one left off. */
  #kept = new KeptCopy();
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
    /** @type {never} */ ({ _scene: this.#scene, _kit: this.#kit, _waking: !this.#python.isReady }[name]);

  /** @type {import("../interfaces").Model["on"]} */
  on = (event, listener) =>
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));

  /** @type {import("../interfaces").Model["off"]} */
  off = (event, listener) => this.#listeners.get(event)?.delete(listener);

  /** @param {unknown} message */
  send(message) {
    this.#python.send(this.#name, message);
  }

  get progress() {
    const { serial, stamp, life } = this.#scene;
    return serial > 1 ? { kept: this.#kept.data, serial, stamp, life } : null;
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
