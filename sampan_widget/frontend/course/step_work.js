// What a learner does at one step's table: the work itself, the rules mastered, and the tick.

import { Autosave } from "../storage/autosave.js";
import { ruleKey } from "./progress.js";

/** @import { Scene } from "../types" */

export class StepWork extends Autosave {
  /** @type {Record<string, boolean>} */
  #mastery = {};
  #progress;
  /** Whether the table has a button of its own that leads on, such as Next question. */
  leadsOn = false;

  /**
   * @param {import("./progress.js").Progress} progress
   * @param {import("../view.js").TableView} view
   * @param {() => string} key where in the store the work is saved, if anywhere
   */
  constructor(progress, view, key) {
    super(progress.store, view.cache.kept, key, (intent) => view.send(intent));
    this.#progress = progress;
  }

  /** While this is true, the bots wait. */
  get paused() {
    return this.resuming || this.stale;
  }

  /** @param {Scene} scene */
  finishResume(scene) {
    const finished = super.finishResume(scene);
    // Marks that have just been brought back must not undo newer ones.
    if (finished) this.#mastery = scene.mastery ?? {};
    return finished;
  }

  /**
   * True if the course must be painted again.
   * @param {Scene} scene
   * @param {{ key: string, task: boolean }} step
   */
  record(scene, step) {
    const led = this.leadsOn;
    this.leadsOn = [...(scene.actions ?? []), ...(scene.controls ?? [])].some(({ primary }) => primary);
    return this.#earnsTick(scene, step) || led !== this.leadsOn;
  }

  /**
   * @param {Scene} scene
   * @param {{ key: string, task: boolean }} step
   */
  #earnsTick(scene, { key, task }) {
    if (!key || this.paused) return false;
    for (const [rule, mastered] of Object.entries(scene.mastery ?? {}))
      if (this.#mastery[rule] !== mastered) this.#progress.markRule(ruleKey(rule), mastered);
    this.#mastery = scene.mastery ?? {};
    this.save(scene);
    if (!scene.solved || !task || this.#progress.isDone(key)) return false;
    this.#progress.tick(key);
    return true;
  }
}
