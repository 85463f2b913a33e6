// The bar along the top.

import { icon } from "../painting/icons.js";
import { element, fill, iconButton } from "./elements.js";
import { plan, region, word } from "./plan.js";
import { openStepList } from "./step_list.js";

/** @import { Course } from "./course.js" */

/** @param {Course} course */
export function paintBar(course) {
  const before = plan.steps[course.number - 1];
  fill(
    region("top"),
    plan.home && iconButton("home", word("home"), { href: `${plan.home}#home` }),
    // On the first step it keeps its place, so that nothing moves under a finger.
    iconButton("left", word("back"), before ? { href: `#${before.slug}`, rel: "prev" } : { disabled: "" }),
    element("span.title", {}, plan.title),
    marks(course),
    course.sound?.button("read_aloud"),
    element(
      "button.button",
      { key: "me", title: word("menu"), onclick: () => course.openMenu() },
      icon("person"),
      element("bdi", {}, course.progress.name || word("me")),
    ),
    document.fullscreenEnabled &&
      iconButton("full", word("full"), { "data-wide": true, onclick: () => course.toggleFullscreen() }),
  );
}

/**
 * A mark for each step up to the finish, and the count of ticks. They are too small to tap one by one.
 * @param {Course} course
 */
function marks(course) {
  const { progress, step: here } = course;
  const { done, count } = progress.score(plan);
  const counted = count > 0 && !plan.lessons.length;
  const dots = plan.steps
    .filter(({ optional }) => !optional)
    .map((step) =>
      element("span.dot", {
        "data-here": step === here || undefined,
        "data-done": (step.finish ? done === count : progress.hasDone(plan.id, step)) || undefined,
        "data-task": step.task || undefined,
        "data-finish": step.finish || undefined,
      }),
    );
  const label = word(counted ? "steps_and_ticks" : "steps", { done, count });
  return element(
    "button.dots",
    { "aria-label": label, "aria-haspopup": "dialog", title: label, onclick: () => openStepList(course) },
    element("span.track", {}, dots),
    counted && element("span.count", {}, `${done}/${count}`),
    icon("more"),
  );
}
