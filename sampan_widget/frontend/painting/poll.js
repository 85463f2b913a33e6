// A show of hands: first the count for each choice, and then its bar beside its reason.

import { h } from "../dom.js";
import { controlProps, paintControl } from "./controls.js";

/**
 * @import { Painter } from "../interfaces"
 * @import { Control, Poll, PollRow } from "../types"
 */

/**
 * @param {Painter} painter
 * @param {Poll} poll
 */
export function paintPoll(painter, { title, rows, control }) {
  const counting = Boolean(rows[0].controls);
  return h(
    "div.poll",
    { role: "group", "aria-label": title, "data-counting": counting || undefined },
    h("div.poll-head", {}, h("strong", { "aria-live": "polite" }, title), paintControl(painter, control)),
    h(
      "div.poll-rows",
      { key: counting, role: "list", "aria-label": title, tabindex: counting ? undefined : 0 },
      rows.map((row) =>
        h(
          "div.poll-row",
          { key: row.letter, role: "listitem", "data-tone": row.tone },
          h("span.poll-letter", {}, row.letter),
          h("bdi.poll-label", {}, row.label),
          row.controls ? counter(painter, row.controls) : answer(painter, row),
        ),
      ),
    ),
  );
}

/**
 * @param {Painter} painter
 * @param {Control[]} controls
 */
function counter(painter, [fewer, number, more]) {
  const step = (/** @type {Control} */ control, /** @type {string} */ sign) =>
    h("button.button", { ...controlProps(painter, control), "aria-label": control.label }, sign);
  return [step(fewer, "−"), paintControl(painter, number), step(more, "+")];
}

/**
 * @param {Painter} painter
 * @param {PollRow} row
 */
function answer(painter, { count, share = 0, verdict = "", reason }) {
  return [
    h("span.poll-track", {}, h("span.poll-fill", { style: `width:${100 * share}%` })),
    h("span.poll-count", {}, String(count)),
    h("span.poll-reason", {}, h("b", {}, painter.word("run_in", { heading: verdict })), reason),
  ];
}
