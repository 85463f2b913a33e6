// The worker that runs Python. What is sent before it is ready waits for it, and one that dies is replaced.

/** @import { SiteModel } from "./model.js" */

/** Longer than any slice of work, on the slowest tablet. */
const TIMEOUT = 20_000;
const MOST_FAILED_STARTS = 3;

export class Python {
  /** @type {Map<string, SiteModel>} */
  models = new Map();
  isReady = false;
  /** By its id, what the worker has yet to finish with. @type {Map<string, { table: string, message: unknown }>} */
  #pending = new Map();
  /** The tables that this worker has heard of. @type {Set<string>} */
  #known = new Set();
  /** @type {Worker | null} */
  #worker = null;
  #watchdog = 0;
  #failedStarts = 0;
  #site = { python: "", tables: "" };
  #onReady = () => {};
  #failed;

  /** @param {(error: string) => void} failed called, with the name of any error, when Python cannot be started */
  constructor(failed) {
    this.#failed = failed;
  }

  /**
   * @param {{ python: string, tables: string }} site
   * @returns {Promise<void>} once it is ready
   */
  start(site) {
    this.#site = site;
    this.#restart();
    return new Promise((resolve) => {
      this.#onReady = resolve;
    });
  }

  /**
   * @param {string} table
   * @param {unknown} message
   */
  send(table, message) {
    const { id } = /** @type {{ id: string }} */ (message);
    if (this.#pending.has(id)) return;
    this.#pending.set(id, { table, message });
    if (this.isReady) this.#post(id);
  }

  /** @param {string} [error] the name of the one that ended the last worker */
  #restart(error = "") {
    this.#worker?.terminate();
    this.#worker = null;
    this.#known.clear();
    this.#setReady(false);
    if (this.#failedStarts++ === MOST_FAILED_STARTS) return this.#failed(error);
    /** @type {Worker} */
    let worker;
    try {
      worker = new Worker(`${this.#site.python}/worker.js`, { type: "module" });
    } catch {
      return this.#failed("");
    }
    const died = (error = "") => this.#worker === worker && this.#restart(error);
    this.#worker = worker;
    worker.onerror = (event) => {
      event.preventDefault();
      died();
    };
    worker.onmessage = ({ data }) => {
      if (data.post) this.#deliver(JSON.parse(data.post));
      else if (data.done) this.#finished(data.done);
      else if (data.ready) this.#ready(data.lock, () => died());
      else died(data.failed);
    };
    worker.postMessage(this.#site);
  }

  /**
   * A worker that is killed says nothing, but the lock that it held comes free.
   * @param {string} lock
   * @param {() => void} died
   */
  #ready(lock, died) {
    if (lock) navigator.locks.request(lock, died);
    this.#setReady(true);
    for (const id of this.#pending.keys()) this.#post(id);
    // Each table is taken over now, so that its next tap does not pay for that.
    for (const [table, model] of this.models)
      if (!this.#known.has(table))
        this.send(table, { type: "hello", serial: model.get("_scene").serial, id: `hello:${table}` });
    this.#onReady();
  }

  /** @param {string} id */
  #post(id) {
    const { table = "", message } = this.#pending.get(id) ?? {};
    const after = this.#known.has(table) ? null : this.models.get(table)?.progress;
    this.#known.add(table);
    this.#worker?.postMessage({ id, letter: JSON.stringify({ table, message, after }) });
    this.#watch();
  }

  /** @param {{ table: string, event: string, value: unknown }} post */
  #deliver({ table, event, value }) {
    this.models.get(table)?.emit(event, value);
  }

  /** @param {string} id */
  #finished(id) {
    this.#pending.delete(id);
    if (!this.#pending.size) this.#failedStarts = 0;
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    this.#watch();
  }

  #watch() {
    if (this.#pending.size) this.#watchdog ||= setTimeout(() => this.#restart(), TIMEOUT);
  }

  /** @param {boolean} ready */
  #setReady(ready) {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    if (ready === this.isReady) return;
    this.isReady = ready;
    for (const model of this.models.values()) model.emit("change:_waking");
  }
}
