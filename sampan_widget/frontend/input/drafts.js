// What has been typed and not yet accepted. It outlives a closed menu, a move and a refusal.

/**
 * @import { Control, Scene } from "../types"
 * @typedef {{ control: Control, text: string, sentAs?: string, refusal?: string }} Draft
 */

/** @param {Control} control */
export const fieldKey = ({ label, intent }) => `${label} ${JSON.stringify(intent)}`;

export class Drafts {
  /** @type {Map<string, Draft>} */
  #drafts = new Map();

  /** @param {Control} control */
  of(control) {
    return this.#drafts.get(fieldKey(control));
  }

  /**
   * @param {Control} control
   * @param {string} text
   * @param {string} [sentAs] the id of the intent that carries it
   */
  set(control, text, sentAs) {
    this.#drafts.set(fieldKey(control), { control, text, sentAs });
  }

  /** Those that should be kept without being asked, and have not been sent. */
  unsent() {
    return [...this.#drafts.values()].filter(({ control, sentAs }) => control.keeps && !sentAs);
  }

  /** @param {Scene} scene */
  onScene({ answered, refused, status }) {
    for (const [key, draft] of this.#drafts) {
      if (draft.sentAs !== answered || draft.refusal) continue;
      if (refused) draft.refusal = status;
      else this.#drafts.delete(key);
    }
  }
}
