// The bar along the top, and the way on at the bottom.

import { icon } from "../painting/icons.js";
import { element, fill, iconButton } from "./elements.js";
import { plan, region, word } from "./plan.js";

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
    return element("a.dot", props, element("span", {}, done && step.task && icon("check")));
  });
  const name = progress.name || word("me");
  fill(
    region("top"),
    plan.home && iconButton("home", word("home"), { href: `${plan.home}#home` }),
    element("span.title", {}, plan.title),
    element("nav.dots", { "aria-label": word("steps") }, dots),
    element(
      "button.button",
      { key: "me", title: word("menu"), onclick: () => course.openMenu() },
      icon("person"),
      element("bdi", {}, name),
    ),
    document.fullscreenEnabled &&
      iconButton("full", word("full"), { onclick: () => course.toggleFullscreen() }),
  );
  const [row, here] = [region("dots"), /** @type {HTMLElement} */ (region("dots").children[number])];
  row.scrollLeft = here.offsetLeft - row.clientWidth / 2;
  paintFooter(course);
}

/** @param {Course} course */
function paintFooter({ progress, number, step, onward }) {
  const before = plan.steps[number - 1];
  const lit = !step.task || progress.isDone(step.key);
  const label = plan.steps[number + 1] ? "next" : plan.onward ? "next_lesson" : "finish";
  fill(
    region("way"),
    before && iconButton("left", word("back"), { href: `#${before.slug}`, rel: "prev" }),
    element("span.place", {}, word("place", { number: number + 1, count: plan.steps.length })),
    onward &&
      element(
        "a.button",
        { key: "on", href: onward, rel: "next", "data-lit": lit },
        word(label),
        icon("right"),
      ),
  );
}
