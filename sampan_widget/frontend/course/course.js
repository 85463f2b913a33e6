// One step of a lesson on the screen at a time. Each has an address, so the browser's Back works.

import { build } from "../dom.js";
import { shortcutOf } from "../input/keys.js";
import { Sound } from "../sound/sound.js";
import { Store } from "../storage/store.js";
import { paintBar } from "./bar.js";
import { CourseTable } from "./course_table.js";
import { button, element, fill } from "./elements.js";
import { Finish } from "./finish.js";
import { homeOnReturn, paintHome, puzzlesOf, stepToResume } from "./home.js";
import { linkInAddress, opensLinks } from "./links.js";
import { offerCode, openMenu } from "./menu.js";
import { plan, region, stepAt, word } from "./plan.js";
import { Progress } from "./progress.js";
import { ServerWatch } from "./server.js";
import { chooseTheme } from "./theme.js";
import { paintWayOn } from "./way_on.js";

/** @import { TableView } from "../view.js" */

/** What a presenter's clicker sends. @type {Record<string, number>} */
const DIRECTIONS = { pagedown: 1, arrowright: 1, arrowdown: 1, pageup: -1, arrowleft: -1, arrowup: -1 };

/** In milliseconds. */
const DOUBLE_TAP = 400;

/** In another page's iframe, a step's table stands alone. */
const EMBEDDED = new URLSearchParams(location.search).has("embed");

export class Course {
  progress = new Progress(new Store(() => this.paint()));
  /** An embedded table has no bar, so it has buttons of its own. */
  sound = EMBEDDED ? null : new Sound(word, () => paintBar(this));
  number = 0;
  /** The end of a link that carries ticks, until somebody takes them. */
  offered = "";
  /** @type {Map<string, CourseTable>} */
  #tables = new Map();
  #server = new ServerWatch(this.progress);
  #finish = new Finish(this.progress);
  /** A rule of style, so that a step shows as soon as it has arrived. */
  #showing = document.head.appendChild(document.createElement("style"));
  /** What the address asked the step's table to do, until that table is there. */
  #asked = "";
  #dismissed = "";
  #nextTappedAt = -DOUBLE_TAP;

  constructor() {
    const { store } = this.progress;
    chooseTheme(store);
    document.body.toggleAttribute("data-embedded", EMBEDDED);
    document.body.toggleAttribute("data-game", Boolean(plan.game));
    region("steps").after(build(element("footer.way")));
    addEventListener("hashchange", () => this.#follow(true));
    addEventListener("click", (event) => this.#onClick(event));
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("sampan-table", (event) =>
      this.#addTable(/** @type {CustomEvent<TableView>} */ (event).detail),
    );
    addEventListener("beforeprint", () => document.body.toggleAttribute("data-printing", true));
    addEventListener("afterprint", () => document.body.removeAttribute("data-printing"));
    addEventListener("DOMContentLoaded", () => this.paint());
    for (const type of ["focus", "pointerdown", "keydown"])
      addEventListener(type, () => this.#catchUp(), true);
    store.watch((key) => {
      for (const table of this.#tables.values()) table.autosave.changedElsewhere(key);
      this.paint();
    });
    this.#follow(false);
  }

  get step() {
    return plan.steps[this.number];
  }

  /** Whether the step's table has the button that is needed now. */
  get tableLeadsOn() {
    return Boolean(this.#tables.get(this.step.slug)?.autosave.leadsOn);
  }

  /** Where the button that goes on leads. */
  get onward() {
    const next = plan.steps[this.number + 1];
    if (next) return `#${next.slug}`;
    return plan.onward || (plan.home && !this.step.home ? `${plan.home}#home` : "");
  }

  /**
   * A step is shown at once. On a busy device the next press would come before the browser's own event.
   * @param {string} address
   */
  #go(address) {
    if (!address.startsWith("#")) return location.assign(address);
    if (address !== location.hash) history.pushState(null, "", address);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const address = /** @type {Element} */ (event.target).closest('a[href^="#"]')?.getAttribute("href");
    if (!address || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const link = /** @type {Element} */ (event.target).closest('[rel="next"]');
    const isLit = link?.getAttribute("data-lit") === "true";
    // Skip takes the place of Next, so the second half of a double tap would pass over a step unseen.
    if (link && !isLit && event.detail && event.timeStamp < this.#nextTappedAt + DOUBLE_TAP) return;
    if (isLit && this.step.task) this.#nextTappedAt = event.timeStamp;
    this.#go(address);
  }

  /**
   * Go where the address says. Besides a step, it may ask for the home page, practice, a puzzle or progress.
   * @param {boolean} moved
   */
  #follow(moved) {
    const asked = location.hash.slice(1);
    const step =
      stepAt(plan, asked) ??
      plan.steps.find(
        ({ home, kind }) => (asked === "home" && home) || (asked === "practise" && kind === "Quiz"),
      ) ??
      (asked.startsWith("today") ? puzzlesOf(asked.slice("today=".length)) : undefined) ??
      (asked ? undefined : homeOnReturn(this.progress)) ??
      stepToResume(this.progress, plan);
    if (opensLinks(step)) this.#tables.get(step.slug)?.followLink();
    if (!(opensLinks(step) && linkInAddress())) history.replaceState(null, "", `#${step.slug}`);
    this.number = plan.steps.indexOf(step);
    this.#showing.textContent = `.course-step[data-step="${step.slug}"] { display: grid; }`;
    document.body.toggleAttribute("data-full-width", step.wide);
    const isLesson = !(plan.lessons.length || opensLinks(step) || step.wide || asked.startsWith("today"));
    if (!EMBEDDED) this.progress.arrive(plan.id, step.slug, isLesson);
    this.#asked = asked.split("=")[0];
    this.#doAsAsked();
    this.paint();
    if (moved) this.#section?.querySelector("div")?.focus({ preventScroll: true });
    region("steps").scrollTop = 0;
    if (asked.startsWith("progress=")) offerCode(this, asked.slice("progress=".length));
  }

  get #section() {
    return document.querySelector(`[data-step="${this.step.slug}"]`);
  }

  /** @param {TableView} view */
  #addTable(view) {
    // A table in a VBox is laid out by its box, and is not the step's own.
    const slug = view.root.closest(".course-table")?.closest("[data-step]")?.getAttribute("data-step");
    const step = plan.steps.find((each) => each.slug === slug);
    if (!step || this.#tables.has(step.slug)) return;
    this.#tables.set(step.slug, new CourseTable(this, step, view));
    this.#readStep();
    this.#doAsAsked();
  }

  #readStep() {
    this.sound?.onStep(this.#section?.querySelector(".course-text") ?? null);
  }

  #doAsAsked() {
    const table = this.#tables.get(this.step.slug);
    if (!table) return;
    if (this.#asked === "practise") table.practise();
    if (this.#asked === "today") table.showTodaysPuzzle();
    this.#asked = "";
  }

  #catchUp() {
    for (const table of this.#tables.values()) table.catchUp();
  }

  paint() {
    this.#readStep();
    paintBar(this);
    paintWayOn(this);
    paintHome(this.progress);
    this.#finish.paint();
    const { store } = this.progress;
    const settle = (/** @type {boolean} */ replace) => () => {
      if (replace) store.replaceUnreadable();
      this.#dismissed = store.problem;
      this.paint();
    };
    const news = store.problem !== this.#dismissed && store.problem;
    fill(
      region("notice"),
      news && element("span", {}, word(news)),
      news === "unreadable" && button(word("replace"), settle(true)),
      news && button(word("ok"), settle(false)),
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const typing = /** @type {Element} */ (event.target).closest("input, textarea, select, dialog");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = shortcutOf(event);
    const view = this.#tables.get(this.step.slug)?.view;
    if (view ? view.shortcut(key, event) : this.takeKey(key)) event.preventDefault();
  }

  /**
   * A clicker reads to the end of a step, opens its folded answers, and then turns the page.
   * @param {string} key
   */
  takeKey(key) {
    const direction = DIRECTIONS[key];
    if (key === "f") this.toggleFullscreen();
    if (!direction || EMBEDDED) return key === "f";
    const unread = [...(this.#section?.children ?? [])].find((column) => {
      const left =
        direction > 0 ? column.scrollHeight - column.clientHeight - column.scrollTop : column.scrollTop;
      return left > 24 && getComputedStyle(column).overflowY === "auto";
    });
    const fold =
      direction > 0 && this.#section?.querySelector(".course-text details:not([open], .course-more)");
    const before = plan.steps[this.number - 1];
    const to = direction > 0 ? this.onward : before && `#${before.slug}`;
    if (unread) unread.scrollBy(0, direction * 0.8 * unread.clientHeight);
    else if (fold) fold.toggleAttribute("open", true);
    else if (to) this.#go(to);
    return true;
  }

  toggleFullscreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen?.();
    change?.catch(() => {});
  }

  openMenu() {
    openMenu(this);
  }

  /** @param {boolean} silent whether a table is waiting in vain */
  checkServer(silent) {
    this.#server.setSilent(silent);
  }
}
