// Every step of the lesson by name, to jump to.

import { icon } from "../painting/icons.js";
import { button, element, fill, newDialog } from "./elements.js";
import { plan, word } from "./plan.js";

/** @param {import("./course.js").Course} course */
export function openStepList({ progress, step: here }) {
  const dialog = newDialog(word("steps"));
  const close = () => dialog.close();
  const link = (/** @type {import("./types").Step} */ step) => {
    const done = step.task && progress.isTicked(step);
    const mark = done ? { role: "img", "aria-label": word("done"), "data-state": "done" } : {};
    const current = step === here ? { "aria-current": "step", autofocus: "" } : {};
    return element(
      "a",
      { href: `#${step.slug}`, onclick: close, ...current },
      element("span.mark", { "data-task": step.task || undefined, ...mark }, done && icon("check")),
      step.title || step.slug,
    );
  };
  const list = (/** @type {boolean} */ later) =>
    element(
      "ul.list",
      {},
      plan.steps.filter(({ optional }) => optional === later).map((step) => element("li", {}, link(step))),
    );
  fill(
    dialog,
    element("div.row", { "data-head": true }, element("h2", {}, plan.title), button(word("close"), close)),
    list(false),
    plan.steps.some(({ optional }) => optional) && [element("h2", {}, word("optional")), list(true)],
  );
  dialog.showModal();
}
