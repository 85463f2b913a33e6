// The bar along the top, and the way on at the bottom.

import { icon } from "../painting/icons.js";
import { c, fill, iconButton } from "./parts.js";
import { part, plan, word } from "./plan.js";

/** @import { Course } from "./course.js" */

/** @param {Course} course */
export function paintBar(course) {
  const { progress, number } = course;
  const dots = plan.steps.map((step, index) => {
    const done = progress.hasDone(plan.id, step);
    const label = word(done ? "step_done" : "step", { number: index + 1, title: step.title });
    const props = {
      href: `#${step.slug}`,
      title: step.title,
      "aria-label": label,
      "aria-current": index === number ? "step" : undefined,
      // The arrow keys go from step to step, so Tab need not stop at each.
      tabindex: index === number ? 0 : -1,
      "data-done": done || undefined,
      "data-task": step.task || undefined,
    };
    return c("a.dot", props, c("span", {}, done && step.task && icon("check")));
  });
  const name = progress.name || word("me");
  fill(
    part("top"),
    plan.home && iconButton("home", word("home"), { href: `${plan.home}#home` }),
    c("span.title", {}, plan.title),
    c("nav.dots", { "aria-label": word("steps") }, dots),
    c(
      "button.button",
      { key: "me", title: word("menu"), onclick: () => course.openMenu() },
      icon("person"),
      c("bdi", {}, name),
    ),
    document.fullscreenEnabled && iconButton("full", word("full"), { onclick: () => course.toggleFull() }),
  );
  const [row, here] = [part("dots"), /** @type {HTMLElement} */ (part("dots").children[number])];
  row.scrollLeft = here.offsetLeft - row.clientWidth / 2;
  paintWayOn(course);
}

/** @param {Course} course */
function paintWayOn({ progress, number, step, onward }) {
  const before = plan.steps[number - 1];
  const lit = !step.task || progress.isDone(step.key);
  const label = plan.steps[number + 1] ? "next" : plan.onward ? "next_lesson" : "finish";
  fill(
    part("way"),
    before && iconButton("left", word("back"), { href: `#${before.slug}`, rel: "prev" }),
    c("span.place", {}, word("place", { number: number + 1, count: plan.steps.length })),
    onward &&
      c("a.button", { key: "on", href: onward, rel: "next", "data-lit": lit }, word(label), icon("right")),
  );
}
