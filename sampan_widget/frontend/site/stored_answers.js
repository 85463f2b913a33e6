// What Python answered as the site was built. This only looks answers up; course/site/answers.py made them.

import { applyChange } from "../storage/kept.js";
import { isRecord } from "../storage/store.js";

/**
 * @import { AddressedReply } from "../interfaces"
 * @import { Change, Intent, LogLine, Scene } from "../types"
 * @typedef {Intent & { id: string, stamp: number }} Message
 * @typedef {[intent: number, to: number, restamped: number]} Answer
 * @typedef {[parent: number, changes: number[], answers: Answer[]]} State
 * @typedef {{ scene: Scene, kept: Record<string, unknown>, lines: LogLine[] }} Content
 */

/** The answers are the last thing in the page. @type {Promise<unknown>} */
export const pageArrived = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

export class StoredAnswers {
  #here = 0;
  /** @type {Intent[]} */
  #intents;
  /** @type {Change[]} */
  #changes;
  /** @type {State[]} */
  #states;
  /** @type {Content[]} */
  #contents = [];
  /** What each state keeps, as text. @type {string[]} */
  #keptTexts = [];
  #first;

  /**
   * @param {string} table
   * @param {Scene} scene its first
   * @param {Record<string, unknown>} kept
   */
  constructor(table, scene, kept) {
    // A page that was cut short has none.
    const { intents, changes, states } = parsed(
      document.getElementById(`sampan-answers-${table}`)?.textContent,
    );
    this.#intents = intents;
    this.#changes = changes;
    this.#states = states ?? [];
    this.#first = structuredClone({ scene, kept, lines: [] });
  }

  /** Those that take a new activity to the state on show. */
  get intents() {
    const intents = [];
    for (let state = this.#here; state; state = this.#states[state][0]) {
      const [, , answers] = this.#states[this.#states[state][0]];
      const [intent] = /** @type {Answer} */ (answers.find(([, to]) => to === state));
      intents.unshift(this.#intents[intent]);
    }
    return intents;
  }

  /**
   * The next scene, or a reply, or nothing if only Python can say.
   * @param {Message} message
   * @param {Scene} now
   * @returns {Scene | AddressedReply | undefined}
   */
  answer({ id, stamp, ...intent }, now) {
    if (!this.#states.length) return;
    if (intent.type === "lines" && now.log)
      return { type: "lines", to: id, edition: now.log.edition, lines: this.#content(this.#here).lines };
    if (intent.type === "resume") {
      const wanted = canonical(parsed(intent.value));
      const to = this.#states.findIndex((_, state) => this.#keptText(state) === wanted);
      return to < 0 ? undefined : this.#goTo(to, id, { ...now, stamp: now.stamp + 1, life: now.life + 1 });
    }
    const wanted = canonical(intent);
    const [, , answers] = this.#states[this.#here];
    const found = answers.find(([each]) => canonical(this.#intents[each]) === wanted);
    if (found && stamp === now.stamp) return this.#goTo(found[1], id, { ...now, stamp: stamp + found[2] });
  }

  /**
   * @param {number} state
   * @param {string} answered
   * @param {Scene} numbers
   * @returns {Scene}
   */
  #goTo(state, answered, { serial, stamp, life }) {
    const before = this.#content(this.#here).kept;
    const { scene, kept } = structuredClone(this.#content(state));
    const changes = Object.keys({ ...before, ...kept }).map((key) =>
      key in kept ? { at: [key], set: kept[key] } : { at: [key] },
    );
    this.#here = state;
    return { ...scene, serial: serial + 1, stamp, life, answered, kept: changes };
  }

  /** @param {number} state */
  #keptText(state) {
    this.#keptTexts[state] ??= canonical(this.#content(state).kept);
    return this.#keptTexts[state];
  }

  /**
   * @param {number} state
   * @returns {Content}
   */
  #content(state) {
    if (!this.#contents[state]) {
      const [parent, changes] = this.#states[state];
      const content = structuredClone(state ? this.#content(parent) : this.#first);
      for (const change of changes) applyChange(content, structuredClone(this.#changes[change]));
      this.#contents[state] = content;
    }
    return this.#contents[state];
  }
}

/** @param {unknown} text */
function parsed(text) {
  try {
    return JSON.parse(String(text)) ?? {};
  } catch {
    return {};
  }
}

/**
 * Text that is the same for equal values, whatever the order of their keys.
 * @param {unknown} value
 */
function canonical(value) {
  return JSON.stringify(value, (_, each) =>
    isRecord(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  );
}
