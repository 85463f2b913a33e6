// The chances across a hand. It is one slider, since a long hand has more points than room for fingers.

import { h } from "../dom.js";
import { icon } from "./icons.js";

/**
 * @import { Painter } from "../interfaces"
 * @import { Graph, Point } from "../types"
 */

/** With more points than this, only the marked ones and the current one get a dot. */
const MOST_DOTS = 16;

/**
 * @param {Painter} painter
 * @param {string} title
 * @param {Graph} graph
 */
export function paintGraph(painter, title, { points, intent, here, prompt, earlier, later }) {
  const last = points.length - 1;
  const current = points.findIndex((point) => point.number === here);
  const before = points.filter((point) => point.number < (here ?? Infinity)).pop();
  const after = points.find((point) => point.number > (here ?? 0));
  const caption = points[current]?.text ?? prompt;
  const go = (/** @type {Point | undefined} */ point, /** @type {Event} */ event) =>
    point && painter.press({ intent: { ...intent, number: point.number } }, event);

  const onclick = (/** @type {MouseEvent} */ event) => {
    const plot = /** @type {HTMLElement} */ (event.currentTarget).querySelector(".sampan-plot");
    const { left, width } = /** @type {Element} */ (plot).getBoundingClientRect();
    go(points[Math.max(0, Math.min(last, Math.round(((event.clientX - left) / width) * last)))], event);
  };
  /** @type {Record<string, Point | undefined>} */
  const keys = {
    ArrowLeft: before,
    ArrowDown: before,
    ArrowRight: after,
    ArrowUp: after,
    Home: points[0],
    End: points[last],
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    go(keys[event.key], event);
  };
  const arrow = (/** @type {string} */ label, /** @type {Point | undefined} */ point, way = "") =>
    h(
      "button.button",
      {
        type: "button",
        title: label,
        "aria-label": label,
        "aria-disabled": !point || undefined,
        "data-way": way,
        onclick: (/** @type {Event} */ event) => go(point, event),
      },
      icon("more"),
    );
  const slider = {
    role: "slider",
    tabindex: 0,
    "aria-label": title,
    "aria-valuemin": 0,
    "aria-valuemax": last,
    "aria-valuenow": current < 0 && before ? points.indexOf(before) : Math.max(0, current),
    "aria-valuetext": caption,
    onclick,
    onkeydown,
  };
  return h(
    "div.graph",
    { key: title },
    h("div.label", {}, title),
    h(
      "div.chart",
      slider,
      h("div.scale", {}, h("span", {}, "100%"), h("span", {}, "0%")),
      plot(points, current),
    ),
    h(
      "div.stepper",
      {},
      arrow(earlier, before, "back"),
      h("span.reading", {}, caption),
      arrow(later, after, "on"),
    ),
  );
}

/**
 * @param {Point[]} points
 * @param {number} current
 */
function plot(points, current) {
  const x = (/** @type {number} */ index) => (100 * index) / Math.max(1, points.length - 1);
  const y = (/** @type {number} */ share) => 100 - 100 * share;
  const trace = (/** @type {(point: Point) => number} */ share) =>
    points.map((point, index) => `${x(index)} ${y(share(point))}`);
  const band = [...trace((point) => point.interval[0]), ...trace((point) => point.interval[1]).reverse()];
  return h(
    "div.plot",
    {},
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      h("path.half", { d: "M0 50H100" }),
      h("path.band", { d: `M${band.join("L")}Z` }),
      h("path.trace", { d: `M${trace((point) => point.share).join("L")}` }),
      current >= 0 && h("path.cursor", { d: `M${x(current)} 0V100` }),
    ),
    points.map(
      ({ number, share, marked }, index) =>
        (marked || index === current || points.length <= MOST_DOTS) &&
        h("span.point", {
          key: number,
          style: `left:${x(index)}%;top:${y(share)}%`,
          "data-marked": marked || undefined,
          "data-here": index === current || undefined,
        }),
    ),
  );
}
