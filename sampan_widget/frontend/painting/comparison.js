// A table of figures with bars. It lies over the felt, in the rule card's frame.

import { h } from "../dom.js";
import { paintControl } from "./controls.js";

/**
 * @param {import("../interfaces").Painter} painter
 * @param {import("../types").Figures} figures
 */
export function figures(painter, { title, progress, percent, columns, rows, notes, close }) {
  return h(
    "div.rules",
    { key: "figures", role: "group", "aria-label": title },
    h("div.rules-head", {}, h("strong", {}, title), paintControl(painter, close)),
    h(
      "div.rules-text",
      { tabindex: 0 },
      h("p.played", {}, progress, percent < 100 && bar(percent, percent)),
      figureTable({ columns, rows }, percent < 100),
      notes.map((note) => h("p", {}, note)),
    ),
  );
}

/** @param {import("../types").FigureTable} table */
export function figureTable({ columns, rows }, busy = false) {
  const head = h(
    "tr",
    {},
    h("td"),
    columns.map((column) => h("th", { scope: "col" }, column)),
  );
  const body = rows.map((row) => h("tr", {}, h("th", { scope: "row" }, row.label), row.figures.map(figure)));
  return h("table.figures", { "aria-busy": busy }, h("thead", {}, head), h("tbody", {}, body));
}

/** @param {import("../types").Figure} figure */
function figure({ text, interval, low, high, verdict }) {
  const tag = verdict && h("b.proved", { "data-tone": verdict.tone }, verdict.text);
  return h(
    "td",
    {},
    tag,
    tag && " ",
    h("b", {}, text),
    " ",
    h("span.interval", {}, interval),
    bar(low, high),
  );
}

/**
 * @param {number} low
 * @param {number} high
 */
function bar(low, high) {
  return h("span.figure-bar", { style: `--low: ${low}%; --high: ${high}%` });
}
