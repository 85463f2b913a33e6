// What one learner has done. docs/saved-data.md lists the keys.

import { isFlag, isText, learnerInThisTab } from "../storage/store.js";

/**
 * @import { Outline, Step } from "./types"
 * @import { Store } from "../storage/store.js"
 */

const FIRST_LEARNER = "first";
export const LONGEST_NAME = 30;

/**
 * Letters that stand for a text: FNV-1a, in the alphabet of a tick's key.
 * @param {string} text
 * @param {number} length
 */
export function shortHash(text, length) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return Array.from(
    { length },
    (_, place) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[(hash >>> (27 - 5 * place)) & 31],
  ).join("");
}

/** @param {string} rule such as "hund PICK_UP" */
export const ruleKey = (rule) => shortHash(rule, 3);

export class Progress {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    // A tab stays with its learner, whoever is chosen in another.
    const chosen = learnerInThisTab() || store.get("learner", isText) || FIRST_LEARNER;
    this.learner = this.learners().some(({ id }) => id === chosen) ? chosen : FIRST_LEARNER;
    learnerInThisTab(this.learner);
  }

  learners() {
    const ids = new Set([FIRST_LEARNER, ...this.store.keysUnder("name:")]);
    return [...ids].map((id) => ({ id, name: this.store.get(`name:${id}`, isText) ?? "" }));
  }

  get name() {
    return this.store.get(`name:${this.learner}`, isText) ?? "";
  }

  /** @param {string} name */
  addLearner(name) {
    const id = Date.now().toString(36);
    this.store.set(`name:${id}`, name, isText);
    return id;
  }

  /**
   * The page must be loaded again after this.
   * @param {string} id
   */
  switchTo(id) {
    this.store.set("learner", id, isText);
    learnerInThisTab(id);
  }

  erase() {
    for (const key of this.store.keysUnder(this.key(""))) this.store.remove(this.key(key));
    this.store.remove(`name:${this.learner}`);
    this.switchTo(FIRST_LEARNER);
  }

  /** @param {string} fact */
  key(fact) {
    return `of:${this.learner}:${fact}`;
  }

  /** @param {string} key */
  isDone(key) {
    return Boolean(this.store.get(this.key(`done:${key}`), isFlag));
  }

  /** @param {Step} step */
  isTicked({ key, old_keys }) {
    return Boolean(key) && [key, ...old_keys].some((each) => this.isDone(each));
  }

  /**
   * The one count that every part of the course shows: the tasks before the lesson's finish.
   * @param {Outline} lesson
   */
  score({ steps }) {
    const tasks = steps.filter(({ task, optional }) => task && !optional);
    return { done: tasks.filter((step) => this.isTicked(step)).length, count: tasks.length };
  }

  /** @param {string} key */
  tick(key) {
    if (!this.isDone(key)) this.store.set(this.key(`done:${key}`), true, isFlag);
  }

  ticks() {
    return this.store.keysUnder(this.key("done:")).filter((key) => this.isDone(key));
  }

  /**
   * True when it is mastered, false when it is weak.
   * @param {string} key
   */
  rule(key) {
    return this.store.get(this.key(`rule:${key}`), isFlag);
  }

  /**
   * @param {string} key
   * @param {boolean} mastered
   */
  markRule(key, mastered) {
    this.store.set(this.key(`rule:${key}`), mastered, isFlag);
  }

  /** @param {boolean} mastered */
  rules(mastered) {
    return this.store.keysUnder(this.key("rule:")).filter((key) => this.rule(key) === mastered);
  }

  /** @param {string} lesson */
  stepIn(lesson) {
    return this.store.get(this.key(`step:${lesson}`), isText);
  }

  get lastLesson() {
    return this.store.get(this.key("lesson"), isText);
  }

  /**
   * @param {string} lesson
   * @param {string} slug
   * @param {boolean} toContinue whether Continue should lead here
   */
  arrive(lesson, slug, toContinue) {
    this.store.set(this.key(`step:${lesson}`), slug, isText);
    this.store.set(this.key(`seen:${lesson}:${slug}`), true, isFlag);
    if (toContinue) this.store.set(this.key("lesson"), lesson, isText);
  }

  /**
   * A step with a task is done when that is solved, and any other once it has been seen.
   * @param {string} lesson
   * @param {Step} step
   */
  hasDone(lesson, step) {
    if (step.task) return this.isTicked(step);
    return Boolean(this.store.get(this.key(`seen:${lesson}:${step.slug}`), isFlag));
  }
}
