// Text that the user takes away: to the clipboard, or as a file.

import { copy, download } from "./transfer.js";

/** @import { Parcel } from "../types" */

export class Exporter {
  /** Copied text is shown too, for a browser that keeps its clipboard shut.
   * @type {{ text: string, copied: boolean } | null} */
  shown = null;
  /** @type {{ id: string, give(text: string): void, fail(): void, copied: Promise<boolean> } | null} */
  #expected = null;
  /** A text that the next click puts out of date, such as a hand-in code.
   * @type {{ text: string, to: string, over: boolean } | null} */
  #fleeting = null;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * Start a copy now, inside the click, of the text that will answer this intent.
   * @param {string} id
   */
  expect(id) {
    let [give, fail] = [(/** @type {string} */ _) => {}, () => {}];
    const copied = copy(
      new Promise((resolve, reject) => {
        [give, fail] = [resolve, reject];
      }),
    );
    this.#expected = { id, give, fail, copied };
  }

  /** @param {Parcel & { to: string }} parcel */
  onReply({ text, filename, fleeting, to }) {
    if (filename) return download(text, filename);
    this.#fleeting = fleeting ? { text, to, over: false } : null;
    const expected = this.#expected?.id === to ? this.#expected : null;
    expected?.give(text);
    this.copy(text, expected?.copied);
  }

  /**
   * Call with each scene. Once an intent has had its scene, no text is coming.
   * @param {string} id
   */
  onAnswered(id) {
    if (this.#expected?.id === id) this.#expected.fail();
    if (!this.#fleeting || this.#fleeting.to === id) return;
    this.#fleeting.over = true;
    this.#dropOutdated();
  }

  /**
   * @param {string} text
   * @param {Promise<boolean>} [copied]
   */
  async copy(text, copied = copy(Promise.resolve(text))) {
    this.shown = { text, copied: await copied };
    this.#dropOutdated();
    this.#changed();
  }

  #dropOutdated() {
    if (this.#fleeting?.over && this.shown?.text === this.#fleeting.text) this.shown = null;
  }

  close() {
    this.shown = null;
    this.#changed();
  }
}
