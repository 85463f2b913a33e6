// The one control that goes to the next step. It is lit only when it is the thing to press.

import { icon } from "../painting/icons.js";
import { element, fill } from "./elements.js";
import { plan, region, word } from "./plan.js";

/** @import { Course } from "./course.js" */

/** @param {Course} course */
export function paintWayOn(course) {
  const { progress, step, onward } = course;
  const toDo = step.task && !progress.isTicked(step);
  const props = { key: "on", href: onward, rel: "next", "data-lit": !toDo && !course.tableLeadsOn };
  const label = element("span", {}, word(labelOf(course, toDo)));
  fill(region("way"), onward && element("a.button", props, label, icon("right")));
}

/**
 * @param {Course} course
 * @param {boolean} toDo
 */
function labelOf({ number, step }, toDo) {
  const next = plan.steps[number + 1];
  if (!next) return plan.onward ? "next_lesson" : "lessons";
  if (next.home) return "lessons";
  if (toDo) return "skip";
  if (next.finish) return "finish";
  return step.finish && next.kind === "Table" ? "play" : "next";
}
