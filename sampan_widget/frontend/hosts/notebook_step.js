// A tutorial's table in JupyterLab. It shares its work and its tick with the same step of the course.

import { Progress } from "../course/progress.js";
import { StepWork } from "../course/step_work.js";
import { Store } from "../storage/store.js";

export class NotebookStep {
  #listening = new AbortController();
  #step;

  /**
   * @param {import("../view.js").TableView} view
   * @param {{ key: string, task: boolean }} step
   */
  constructor(view, step) {
    this.#step = step;
    const progress = new Progress(new Store(() => view.refuse(view.word("work_not_kept"))));
    const autosave = new StepWork(progress, view, () => progress.key(`kept:${step.key}`));
    this.autosave = autosave;
    const { signal } = this.#listening;
    progress.store.watch((key) => autosave.changedElsewhere(key), signal);
    for (const type of ["focus", "pointerdown", "keydown"])
      addEventListener(type, () => autosave.stale && autosave.resume(), { capture: true, signal });
    autosave.resume();
  }

  /** @param {import("../types").Scene} scene */
  onScene(scene) {
    this.autosave.finishResume(scene);
    this.autosave.record(scene, this.#step);
  }

  close() {
    this.#listening.abort();
  }
}
