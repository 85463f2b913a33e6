// The line to the kernel: intents go out, and a silence is noticed.

/** @import { Intent, Model, Scene } from "./types" */

const PATIENCE = 4000;

export class Link {
  /** Tells this view's intents and replies from those of another view of the same table. */
  name = Math.random().toString(36).slice(2, 10);
  /** "silent" may be a busy kernel; "gone" is certain. @type {"" | "silent" | "gone"} */
  trouble = "";
  /** The click that the kernel has yet to answer. @type {{ id: string, stamp: number } | null} */
  pending = null;
  #sent = 0;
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
   * @param {boolean} [clicked] false for what the page sends by itself
   */
  send(intent, clicked = true) {
    if (this.trouble === "gone") return;
    const id = `${this.name}:${++this.#sent}`;
    const { stamp } = this.#model.get("_scene");
    if (clicked) this.pending = { id, stamp };
    this.#watchdog ||= setTimeout(() => this.#report("silent"), PATIENCE);
    try {
      this.#model.send({ ...intent, stamp, id });
    } catch {
      this.#report("gone");
    }
  }

  /** @param {Scene} [scene] */
  heard(scene) {
    if (scene && (scene.answered === this.pending?.id || scene.stamp !== this.pending?.stamp))
      this.pending = null;
    this.trouble = "";
    this.#stopWatching();
    if (this.pending) this.#watchdog = setTimeout(() => this.#report("silent"), PATIENCE);
  }

  close() {
    this.#stopWatching();
  }

  /** @param {"silent" | "gone"} trouble */
  #report(trouble) {
    this.#stopWatching();
    this.trouble = trouble;
    this.#changed();
  }

  #stopWatching() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }
}
