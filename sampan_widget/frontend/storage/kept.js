// The page's copy of what an activity keeps. It outlives the kernel.

/** @import { AllKept, Change, Scene } from "../types" */

export class KeptCopy {
  /** @type {Record<string, unknown>} */
  data = {};
  #serial = 0;

  /**
   * Take in a scene's changes. False if some earlier ones were missed.
   * @param {Scene} scene
   */
  update({ serial, kept }) {
    if (serial === this.#serial + 1) {
      for (const change of structuredClone(kept)) applyChange(this.data, change);
      this.#serial = serial;
    }
    return serial <= this.#serial;
  }

  /** @param {Scene} scene */
  isAt({ serial }) {
    return serial === this.#serial;
  }

  /** @param {AllKept} all */
  replace({ serial, kept }) {
    if (serial < this.#serial) return;
    this.data = kept;
    this.#serial = serial;
  }
}

/**
 * @param {Record<string, unknown>} data
 * @param {Change} change
 */
export function applyChange(data, change) {
  let holder = data;
  for (const key of change.at.slice(0, -1)) holder = /** @type {Record<string, unknown>} */ (holder[key]);
  const key = change.at[change.at.length - 1];
  if ("set" in change) holder[key] = change.set;
  else if ("add" in change) holder[key] = /** @type {unknown[]} */ (holder[key]).concat(change.add);
  else delete holder[key];
}
