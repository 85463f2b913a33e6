// From the felt's box and the cards on it to the place and size of everything. It touches no page.

import { arrangements, GAP, lastResorts, lowered } from "./arrangements.js";
import { TAP_TARGET } from "./hand_box.js";

/**
 * @import { Arrangement, Row } from "./arrangements.js"
 * @import { Contents, Layout, Scale } from "./types"
 * @typedef {{ width: number, height: number, em: number, grows: boolean }} Room
 */

/** A card's width, in ems: at the most, and at the least on a felt that may grow. */
const LARGEST = 6.6;
const COMFORTABLE = 3.8;
/** Where a finger's width for each card does not fit, it is better to have less than to hide cards. */
const TARGETS = [TAP_TARGET, 36, 30];
/** Seats change places in the middle of a hand only for cards that are this much larger. */
const WORTH_MOVING = 1.2;

/**
 * If nothing fits, the layout is higher than the room, and the felt grows or scrolls.
 * @param {Contents} contents
 * @param {Room} room
 * @param {string} [current] the name of the layout that is showing
 * @returns {Layout & { target: number }}
 */
export function layOut(contents, { width, height, em, grows }, current) {
  const ways = arrangements(contents).map((way) =>
    way.name === current ? { ...way, liking: way.liking * WORTH_MOVING } : way,
  );
  const scales = grows
    ? [{ em, target: TAP_TARGET, card: Math.ceil(COMFORTABLE * em) }]
    : TARGETS.map((target) => ({ em, target, card: target }));
  for (const least of scales) {
    const card = (/** @type {Arrangement} */ way) => largestCard(way, width, height, least);
    const way = best(ways, (each) => card(each) * each.liking);
    if (card(way)) return place(way, width, height, { ...least, card: card(way) });
  }
  const scale = scales[scales.length - 1];
  const tight = grows ? ways : [...ways, ...lastResorts(contents)];
  const way = best(tight, (each) => each.liking / heightOf(each.rows(width, scale)));
  const needed = heightOf(way.rows(width, scale));
  return place(way, width, Number.isFinite(needed) ? Math.max(needed, height) : height, scale);
}

/**
 * The widest card at which the arrangement fits, or 0.
 * @param {Arrangement} way
 * @param {number} width
 * @param {number} height
 * @param {Scale} least
 */
function largestCard(way, width, height, least) {
  const fits = (/** @type {number} */ card) => heightOf(way.rows(width, { ...least, card })) <= height;
  let [low, high] = [least.card, Math.floor(LARGEST * least.em)];
  if (!fits(low)) return 0;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** @param {Row[]} rows */
function heightOf(rows) {
  return rows.reduce((sum, row) => (row.height ? sum + row.height + GAP : sum), -GAP);
}

/**
 * The height that is left over goes equally between and round the rows.
 * @param {Arrangement} way
 * @param {number} width
 * @param {number} height
 * @param {Scale} scale
 */
function place({ name, mats, rows: rowsAt }, width, height, scale) {
  const rows = rowsAt(width, scale).filter((row) => row.height && Number.isFinite(row.height));
  const spare = (height - heightOf(rows)) / (rows.length + 1);
  /** @type {Layout & { target: number }} */
  const layout = { name, mats, height, card: scale.card, target: scale.target, hands: [] };
  let top = spare;
  for (const { hands, middle, strip, height } of rows) {
    layout.hands.push(...lowered(hands, top));
    if (middle) [layout.middle] = lowered([middle], top);
    if (strip) [layout.strip] = lowered([strip], top);
    top += height + GAP + spare;
  }
  return layout;
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} score
 */
function best(items, score) {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
