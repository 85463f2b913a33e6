// Sound and voice for a course's page, or for one table of a notebook. This is all that the rest imports.

import { h } from "../dom.js";
import { icon } from "../painting/icons.js";
import { isFlag, Store } from "../storage/store.js";
import { cuesBetween } from "./cues.js";
import { spoken, textOf } from "./spoken_text.js";
import { playTones, startAudio } from "./tones.js";
import { Voice } from "./voice.js";

/**
 * @import { Scene } from "../types"
 * @typedef {"sounds" | "read_aloud"} Setting its key in the store, and of its label in the words
 */

/** Tells the other tables of this page, even where nothing can be saved. */
const CHANGED = "sampan-sound";

export class Sound {
  #store = new Store();
  #listening = new AbortController();
  #voice = new Voice(() => this.#word("voice_language"));
  /** @type {Record<Setting, boolean>} */
  #on;
  /** Of a notebook's many tables, only the one that was tapped last is heard. */
  #isHeard;
  /** @type {Element | null} */
  #step = null;
  /** The table's question and status, as they are on show. */
  #shown = { question: "", status: "" };
  #word;
  #table;

  /**
   * @param {(key: string) => string} word
   * @param {() => void} repaint called when the buttons change
   * @param {HTMLElement} [table] one that is not a step of the course. Its sounds are off until they are asked for.
   */
  constructor(word, repaint, table) {
    this.#word = word;
    this.#table = table;
    this.#isHeard = !table;
    this.#on = {
      sounds: this.#store.get("sounds", isFlag) ?? !table,
      read_aloud: this.#store.get("read_aloud", isFlag) ?? false,
    };
    const { signal } = this.#listening;
    const onTap = (/** @type {Event} */ event) => {
      this.#isHeard = !table || event.composedPath().includes(table);
      if (this.#isHeard && this.#on.sounds) startAudio();
    };
    const onChange = (/** @type {Event} */ event) => {
      Object.assign(this.#on, /** @type {CustomEvent} */ (event).detail);
      if (!this.#on.read_aloud) this.#voice.stop();
      repaint();
    };
    let hadVoice = false;
    const onVoices = () => {
      if (this.#step && !hadVoice) this.#readAll();
      hadVoice = this.#voice.isAvailable;
      repaint();
    };
    for (const type of ["click", "keydown"]) addEventListener(type, onTap, { capture: true, signal });
    addEventListener(CHANGED, onChange, { signal });
    addEventListener("pagehide", () => this.#voice.stop(), { signal });
    window.speechSynthesis?.addEventListener("voiceschanged", onVoices, { signal });
  }

  /**
   * A button that turns one on and off. There is none for what this device cannot do.
   * @param {Setting} setting
   * @param {{ labelled?: boolean }} [looks] without its label, it is only an icon
   */
  button(setting, { labelled = false } = {}) {
    if (!(setting === "sounds" ? window.AudioContext : this.#voice.isAvailable)) return null;
    const [label, on] = [this.#word(setting), this.#on[setting]];
    const props = {
      class: this.#table ? "sampan-button" : "course-button",
      key: setting,
      type: "button",
      title: label,
      "aria-label": label,
    };
    const onclick = () => this.#toggle(setting);
    return h(
      "button",
      { ...props, "aria-pressed": on, onclick },
      icon(on ? setting : `${setting}_off`),
      labelled && h("span", {}, label),
    );
  }

  /** @param {{ labelled?: boolean }} [looks] */
  buttons(looks) {
    return [this.button("sounds", looks), this.button("read_aloud", looks)];
  }

  /**
   * A step of the course has come on show.
   * @param {Element | null} text
   */
  onStep(text) {
    if (text === this.#step) return;
    this.#step = text;
    this.#shown = { question: "", status: "" };
    this.#readAll();
  }

  /**
   * A table has been painted.
   * @param {HTMLElement} root
   * @param {Scene} before
   * @param {Scene} scene
   */
  onPaint(root, before, scene) {
    if (!this.#table && !root.closest(".course-step")?.contains(this.#step)) return;
    if (this.#isHeard && this.#on.sounds) cuesBetween(before, scene).forEach(playTones);
    if (root.dataset.resuming === "true") return;
    // Whoever taps has heard enough.
    if (root.dataset.pending === "true") return this.#voice.stop();
    const [last, place] = [this.#shown, root.querySelector("[role=status]")];
    const [question, status] = [scene.question ?? "", place ? textOf(place) : ""];
    this.#shown = { question, status };
    if (question === last.question && status === last.status) return;
    // With no new scene, it is the page's own answer to a tap.
    if (before === scene && last.status) this.#voice.stop();
    this.#say(question === last.question ? "" : question, status);
  }

  close() {
    this.#listening.abort();
    this.#voice.stop();
  }

  /** @param {Setting} setting */
  #toggle(setting) {
    const on = !this.#on[setting];
    this.#store.set(setting, on, isFlag);
    dispatchEvent(new CustomEvent(CHANGED, { detail: { [setting]: on } }));
    if (setting === "read_aloud") this.#readAll();
    else if (on) {
      startAudio();
      playTones("card");
    }
  }

  #readAll() {
    this.#voice.stop();
    this.#say(
      this.#step && this.#on.read_aloud ? textOf(this.#step) : "",
      this.#shown.question,
      this.#shown.status,
    );
  }

  /** @param {string[]} parts */
  #say(...parts) {
    if (this.#isHeard && this.#on.read_aloud) this.#voice.say(spoken(parts.join("\n"), this.#word));
  }
}
