// The line to the kernel. An intent is sent again until it is answered; the kernel acts on each only once.

/**
 * @import { Model } from "../interfaces"
 * @import { Intent, Scene } from "../types"
 * @typedef {"click" | "timer" | "typed" | "background"} Origin
 *   What is typed must arrive, even after later clicks. Nobody waits for one in the background, so its silence is no trouble.
 * @typedef {{ message: Record<string, unknown>, number: number, origin: Origin, tries: number, retry: number }} Sent
 */

const FIRST_RETRY = 1500;
const SLOWEST_RETRY = 15_000;
const MOST_BACKGROUND_TRIES = 6;
const TIMEOUT = 4000;
/** A big file is given time to arrive. */
const CHARACTERS_PER_MILLISECOND = 50;

export class Connection {
  /** Tells this view's intents and replies from those of another view of the same table. */
  viewId = Math.random().toString(36).slice(2, 10);
  /** "silent" may be a busy kernel; "gone" is certain. @type {"" | "silent" | "gone"} */
  trouble = "";
  /** The click that the kernel has yet to answer. @type {{ id: string, stamp: number } | null} */
  pending = null;
  /** @type {Map<string, Sent>} */
  #unanswered = new Map();
  #count = 0;
  #watchdog = 0;
  #model;
  #changed;

  /**
   * @param {Model} model
   * @param {() => void} changed called when `trouble` begins
   */
  constructor(model, changed) {
    this.#model = model;
    this.#changed = changed;
  }

  /**
   * @param {Intent} intent
   * @param {Origin} origin
   * @returns {string} its id
   */
  send(intent, origin) {
    const number = ++this.#count;
    const id = `${this.viewId}:${number}`;
    if (this.trouble === "gone") return id;
    const { stamp } = this.#model.get("_scene");
    if (origin === "click") this.pending = { id, stamp };
    for (const [other, sent] of this.#unanswered)
      if (origin === "background" && sent.message.type === intent.type) this.#forget(other);
    const sent = { message: { ...intent, stamp, id }, number, origin, tries: 0, retry: 0 };
    this.#unanswered.set(id, sent);
    this.#watch();
    this.#try(sent);
    return id;
  }

  /** @param {Scene} scene */
  onScene({ answered, stamp }) {
    const latest = this.#unanswered.get(answered)?.number ?? 0;
    // An earlier click that was lost has been overtaken, and must not arrive late.
    for (const [id, { number, origin }] of this.#unanswered)
      if (id === answered || (number < latest && (origin === "click" || origin === "timer")))
        this.#forget(id);
    if (this.pending && (!this.#unanswered.has(this.pending.id) || stamp !== this.pending.stamp))
      this.pending = null;
    this.#onContact();
  }

  /** @param {string} id */
  onReply(id) {
    if (this.#unanswered.get(id)?.origin === "background") this.#forget(id);
    this.#onContact();
  }

  close() {
    clearTimeout(this.#watchdog);
    for (const id of this.#unanswered.keys()) this.#forget(id);
  }

  /** @param {Sent} sent */
  #try(sent) {
    if (sent.origin === "background" && sent.tries === MOST_BACKGROUND_TRIES) return;
    const size = String(sent.message.value ?? "").length;
    const wait = Math.min(SLOWEST_RETRY, FIRST_RETRY * 2 ** sent.tries++) + size / CHARACTERS_PER_MILLISECOND;
    sent.retry = setTimeout(() => this.#try(sent), wait);
    try {
      this.#model.send(sent.message);
    } catch {
      this.close();
      this.#report("gone");
    }
  }

  /** @param {string} id */
  #forget(id) {
    clearTimeout(this.#unanswered.get(id)?.retry);
    this.#unanswered.delete(id);
  }

  #onContact() {
    this.trouble = "";
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    this.#watch();
  }

  #watch() {
    // A host that says when it is waking looks after its own Python.
    if (this.#model.get("_waking") !== undefined) return;
    if ([...this.#unanswered.values()].some(({ origin }) => origin !== "background"))
      this.#watchdog ||= setTimeout(() => this.#report("silent"), TIMEOUT);
  }

  /** @param {"silent" | "gone"} trouble */
  #report(trouble) {
    this.trouble = trouble;
    queueMicrotask(this.#changed);
  }
}
