// The panel beside the felt: sentences, bars, graphs and fine print.

import { h } from "../dom.js";
import { figureTable } from "./comparison.js";
import { paintControl } from "./controls.js";
import { paintGraph } from "./graph.js";
import { icon } from "./icons.js";

/**
 * @import { Bar, Note } from "../types"
 * @import { TableView } from "../view.js"
 */

/** A longer label goes above its bar. */
const SHORT_LABEL = 7;

/**
 * @param {TableView} view
 * @param {Note[]} notes
 */
export function paintNotes(view, notes) {
  /** @type {Note[][]} */
  const runs = [];
  for (const note of notes) {
    const last = runs[runs.length - 1];
    if (note.bar && last?.[0].bar) last.push(note);
    else runs.push([note]);
  }
  return h(
    "div.notes",
    {
      role: "group",
      "aria-label": view.word("notes"),
      "aria-live": "polite",
      "aria-busy": notes.some((note) => note.busy) || notes.find((note) => "busy" in note)?.busy,
      tabindex: 0,
    },
    runs.map((run) => (run[0].bar ? paintBars(view, run) : paintNote(view, run[0]))),
  );
}

/**
 * @param {TableView} view
 * @param {Note} note
 */
function paintNote(view, { text, tone, heading, control, rule, graph, folded, table }) {
  if (table) return figureTable(table);
  if (graph) return paintGraph(view, text, graph);
  if (folded) return finePrint(text, folded);
  const href = rule && view.course?.linkTo(rule);
  return h(
    "div.note",
    // The key keeps a button under the focus while notes arrive above it.
    { key: JSON.stringify(control?.intent), "data-tone": tone, "data-heading": heading || undefined },
    text && h("span", {}, text),
    control && paintControl(view, control),
    href && h("a.button", { href }, view.word("learn_again")),
  );
}

/**
 * All the bars of a run have one layout, so that their lengths can be compared.
 * @param {TableView} view
 * @param {Note[]} notes
 */
function paintBars(view, notes) {
  const stacked = notes.some(({ bar }) => bar && (bar.tag || bar.label.length > SHORT_LABEL));
  const buttons = notes.some((note) => note.control);
  return h(
    "div.bars",
    { role: "list", "data-stacked": stacked || buttons || undefined, "data-buttons": buttons || undefined },
    notes.map(
      ({ text, tone, control, bar }) =>
        bar &&
        h(
          "div.row",
          { key: bar.label, role: "listitem", "data-tone": tone },
          paintBar(text, bar),
          control && paintControl(view, control),
        ),
    ),
  );
}

/**
 * @param {string} text
 * @param {Bar} bar
 */
function paintBar(text, { label, figure, share, interval, tag }) {
  return h(
    "div.bar",
    { role: "img", "aria-label": text, title: text },
    h("span.label", {}, h("bdi", {}, label), tag && h("span.verdict", {}, tag)),
    h(
      "span.track",
      {},
      h("span.fill", { style: `width:${100 * share}%` }),
      interval &&
        h("span.whisker", { style: `left:${100 * interval[0]}%;right:${100 - 100 * interval[1]}%` }),
    ),
    h("span.figure", {}, figure),
  );
}

/**
 * @param {string} summary
 * @param {string} text
 */
function finePrint(summary, text) {
  // The table would swallow these keys, as it does for all but a button.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" || event.key === " ") event.stopPropagation();
  };
  return h(
    "details.fine",
    {},
    h("summary", { tabindex: 0, onkeydown }, summary, icon("more")),
    h("div", {}, text),
  );
}
