// A table in a step of the course: its work is saved and resumed, and its tick is given.

import { today } from "../today.js";
import { weakRules } from "./home.js";
import { keyOfLink, linkInAddress, opensLinks, resultsUrl } from "./links.js";
import { plan } from "./plan.js";
import { StepWork } from "./step_work.js";

/**
 * @import { Course } from "./course.js"
 * @import { Intent, Scene } from "../types"
 * @import { Step } from "./types"
 * @import { TableView } from "../view.js"
 */

export class CourseTable {
  /** @type {Intent | null} */
  #waiting = null;
  #troubled = false;
  /** On the page that opens links, the one that is open. Each has its own kept work. */
  #link = "";
  /** The id of the last intent that opened it afresh. */
  #opening = "";
  #course;
  #step;

  /**
   * @param {Course} course
   * @param {Step} step
   * @param {TableView} view
   */
  constructor(course, step, view) {
    this.#course = course;
    this.#step = step;
    this.view = view;
    view.course = this;
    this.sound = course.sound;
    this.autosave = new StepWork(course.progress, view, () => this.#key);
    if (opensLinks(step)) this.#link = linkInAddress();
    this.#resume();
  }

  /** The address of the page that opens links, with nothing in it but its place. */
  get openerUrl() {
    return plan.opener ? new URL(plan.opener, location.origin + location.pathname).href : "";
  }

  /** Where a pupil's QR code leads. */
  get resultsUrl() {
    return resultsUrl();
  }

  /** Where in the store its work is saved, if anywhere. */
  get #key() {
    const name = opensLinks(this.#step) ? this.#link && keyOfLink(this.#link) : this.#step.key;
    return name && this.#course.progress.key(`kept:${name}`);
  }

  #resume() {
    if (!this.autosave.resume() && this.#link) this.#openLink();
  }

  #openLink() {
    this.#opening = this.autosave.resumeBy({ type: "follow_link", value: this.#link });
  }

  /** The address has changed. */
  followLink() {
    if (linkInAddress() === this.#link) return;
    this.#link = linkInAddress();
    if (!this.autosave.resume()) this.#openLink();
  }

  /**
   * A link that was pasted becomes the address, and brings back any earlier work on it.
   * @param {Scene} scene
   */
  #keepLinksWork(scene) {
    const { kept } = this.view.cache;
    const link = String(kept.data.sent ?? "");
    if (!kept.isAt(scene)) return;
    document.body.toggleAttribute("data-sent", Boolean(link));
    if (!link) return;
    if (!this.#link || keyOfLink(link) !== keyOfLink(this.#link)) {
      this.#link = link;
      history.pushState(null, "", `#${link}`);
      this.view.menu = "";
      this.autosave.resume();
    }
    this.autosave.save(scene);
  }

  catchUp() {
    if (this.autosave.stale) this.#resume();
  }

  practise() {
    const rules = weakRules(this.#course.progress, plan).join(" ");
    if (rules) this.#sendOnceResumed({ type: "practise", rules });
  }

  showTodaysPuzzle() {
    this.#sendOnceResumed({ type: "today", value: today() });
  }

  /** @param {Intent | null} intent */
  #sendOnceResumed(intent) {
    this.#waiting = this.autosave.resuming ? intent : null;
    if (intent && !this.#waiting) this.view.send(intent);
  }

  /**
   * Called after each scene, and when the page's copy of what is kept has caught up.
   * @param {Scene} scene
   */
  onScene(scene) {
    if (this.autosave.finishResume(scene)) {
      if (scene.refused && this.#link && scene.answered !== this.#opening) return this.#openLink();
      if (this.#waiting) queueMicrotask(() => this.#sendOnceResumed(this.#waiting));
    }
    if (this.autosave.resuming) return;
    // What was sent gives no tick, and leaves the lessons' marks alone.
    if (opensLinks(this.#step)) return this.#keepLinksWork(scene);
    if (this.autosave.record(scene, this.#step)) this.#course.paint();
  }

  /** Whether the step's text is on the screen, for the table's side panel to lie over. */
  get hasText() {
    return !document.body.matches("[data-embedded], [data-sent], [data-full-width]");
  }

  /**
   * Tell the step what takes the place of its text.
   * @param {Scene} scene
   */
  coverText({ rule_card, figures, sending, ticket, trays, rescue }) {
    const { root, panel } = this.view;
    const step = /** @type {HTMLElement} */ (root.closest("[data-step]"));
    const noCards = rule_card || figures || sending || typeof ticket === "string";
    // The editor and the recorder lay out a whole pack.
    const needsRoom = trays && rescue !== undefined && panel.place === "folded";
    const cover = noCards || needsRoom ? "table" : panel.place === "sheet" ? panel.kind : "";
    if (step.dataset.cover !== cover) step.dataset.cover = cover;
  }

  /** @param {string} rule */
  linkTo(rule) {
    const [game, name] = rule.split(" ");
    const step = game === plan.game && plan.steps.find(({ rules }) => rules.includes(name));
    return step ? `#${step.slug}` : "";
  }

  /** @param {string} key one that the table has no use for */
  takeKey(key) {
    return this.#course.takeKey(key);
  }

  /** @param {boolean} troubled */
  setTroubled(troubled) {
    if (troubled !== this.#troubled) this.#course.checkServer(troubled);
    this.#troubled = troubled;
  }
}
