// The home page: its list of lessons becomes tiles with ticks, under Continue and the weak rules.

import { all, build } from "../dom.js";
import { icon } from "../painting/icons.js";
import { element, fill } from "./elements.js";
import { plan, stepAt, word } from "./plan.js";
import { ruleKey } from "./progress.js";

/**
 * @import { Lesson } from "./types"
 * @import { Progress } from "./progress.js"
 */

/** @param {Progress} progress */
export function paintHome(progress) {
  const text = document.querySelector("[data-home] .course-text");
  if (!text) return;
  for (const lesson of plan.lessons) {
    const link = all(text, "li a").find((each) => each.getAttribute("href") === lesson.href);
    const tile = link?.closest("li");
    if (!tile) continue;
    if (!tile.dataset.tile) makeTile(tile, lesson);
    fill(/** @type {Element} */ (tile.lastElementChild), ticks(progress, lesson));
  }
  if (!text.querySelector(".course-resume")) text.prepend(build(element("div.resume")));
  leadWithLinks(text, progress);
  const resume = text.querySelector(".course-resume");
  if (resume)
    fill(
      resume,
      continueLink(progress),
      plan.lessons.map((lesson) => practiseLink(progress, lesson)),
    );
}

/**
 * A paragraph of nothing but links becomes the row of large buttons, above the heading.
 * @param {Element} text
 * @param {Progress} progress
 */
function leadWithLinks(text, progress) {
  const row = all(text, ":scope > p").find(
    (each) =>
      each.children.length > 1 &&
      [...each.childNodes].every((node) => node.nodeName === "A" || !/\p{L}/u.test(node.textContent ?? "")),
  );
  if (!row) return;
  const links = all(row, "a");
  const game = plan.lessons.find(({ id }) => id === progress.lastLesson)?.game;
  for (const link of links) {
    link.className = "course-button";
    if (game && link.matches('[href$="#today"]'))
      link.setAttribute("href", `${link.getAttribute("href")}=${game}`);
  }
  const buttons = build(element("nav.lead"));
  buttons.append(...links);
  row.remove();
  text.querySelector(".course-resume")?.after(buttons);
}

/** Whoever has been here before lands on the home page, and not on the first table. @param {Progress} progress */
export function homeOnReturn(progress) {
  const isBack = progress.stepIn(plan.id) || progress.lastLesson || progress.ticks().length;
  return isBack ? plan.steps.find(({ home }) => home) : undefined;
}

/** The step with this game's endless puzzles, or else the first game's. @param {string} game */
export function puzzlesOf(game) {
  const steps = plan.steps.filter(({ kind }) => kind === "Puzzle");
  return steps.find(({ slug }) => slug === `${game}-puzzles`) ?? steps[0];
}

/**
 * @param {HTMLElement} tile
 * @param {Lesson} lesson
 */
function makeTile(tile, { picture }) {
  tile.dataset.tile = picture ? "game" : "more";
  const after = tile.querySelector("a")?.nextSibling;
  if (after instanceof Text)
    after.data = after.data.replace(/^[:：\s]+(.)/, (_, first) => first.toUpperCase());
  // The picture is the package's own drawing.
  tile.insertAdjacentHTML("afterbegin", picture);
  tile.append(build(element("span.ticks")));
}

/**
 * @param {Progress} progress
 * @param {Lesson} lesson
 */
function ticks(progress, lesson) {
  const { done, count } = progress.score(lesson);
  const label = word(done === count ? "all_done" : "ticks", { done, count });
  const filled = element("span.meter", {}, element("span", { style: `width:${(100 * done) / count}%` }));
  return count ? [filled, element("span", {}, done === count && icon("check"), label)] : [];
}

/** @param {Progress} progress */
function continueLink(progress) {
  const isBegun = (/** @type {Lesson} */ { steps }) => steps.some((step) => progress.isTicked(step));
  const lesson = plan.lessons.find(({ id }) => id === progress.lastLesson) ?? plan.lessons.findLast(isBegun);
  if (!lesson) return null;
  const { slug, title } = stepToResume(progress, lesson);
  const where = title === lesson.title ? title : word("continue_at", { lesson: lesson.title, title });
  return element(
    "a.button",
    { href: `${lesson.href}#${slug}`, "data-lit": true },
    element("b", {}, word("continue")),
    where,
  );
}

/**
 * Where the learner left off; or, with ticks that came from elsewhere, the first thing left to do.
 * @param {Progress} progress
 * @param {import("./types").Outline} lesson
 */
export function stepToResume(progress, lesson) {
  const left = stepAt(lesson, progress.stepIn(lesson.id));
  return left ?? lesson.steps.find((step) => !step.task || !progress.isTicked(step)) ?? lesson.steps[0];
}

/**
 * @param {Progress} progress
 * @param {import("./types").Outline} lesson
 */
export function weakRules(progress, { game, steps }) {
  return steps
    .flatMap(({ rules }) => rules)
    .filter((rule) => progress.rule(ruleKey(`${game} ${rule}`)) === false);
}

/**
 * @param {Progress} progress
 * @param {Lesson} lesson
 */
function practiseLink(progress, lesson) {
  const { length: count } = weakRules(progress, lesson);
  if (!count || !lesson.steps.some(({ kind }) => kind === "Quiz")) return null;
  const where = word("practise_in", { lesson: lesson.title, count });
  return element(
    "a.button",
    { key: lesson.id, href: `${lesson.href}#practise` },
    element("b", {}, word("practise")),
    where,
  );
}
