// Taps made while Python is starting. The first is on its way; these wait for its answer, and then their turn.

/** @import { Control, Scene } from "../types" */

/** @param {Control} control */
const nameOf = ({ move, intent }) => move ?? JSON.stringify(intent);

export class EarlyTaps {
  /** @type {string[]} */
  #waiting = [];
  #last = "";

  /**
   * Whether this tap has to wait. Tapping the same thing again and again counts once.
   * @param {Control} control
   * @param {boolean} behindAnother
   */
  holds(control, behindAnother) {
    const name = nameOf(control);
    if (behindAnother && name !== this.#last) this.#waiting.push(name);
    this.#last = name;
    return behindAnother;
  }

  /**
   * The next one that still means something.
   * @param {Scene} scene
   */
  next({ seats, actions = [], controls = [], switches = [] }) {
    const offered = [...seats.flatMap(({ cards }) => cards ?? []), ...actions, ...controls, ...switches];
    for (let name = this.#waiting.shift(); name; name = this.#waiting.shift()) {
      const control = offered.find((each) => nameOf(each) === name && !each.disabled);
      if (control) return control;
    }
  }
}
