// The ways to set out the felt. Each gives rows from top to bottom, for a width and a size of card.

import { ASPECT_RATIO } from "./fan.js";
import { Hand } from "./hand_box.js";

/**
 * @import { Box, Contents, HandBox, Holding, Scale } from "./types"
 * @typedef {{ height: number, hands: HandBox[], middle?: Box, strip?: Box }} Row its boxes start from its top
 * @typedef {{ name: string, liking: number, mats: boolean, rows: (width: number, scale: Scale) => Row[] }} Arrangement
 * @typedef {{ faceUp: number, backs: number, beside: boolean, nearBeside: boolean }} Style
 */

export const GAP = 6;
/** How many of the other players sit at each side, by their number. The rest sit across the table. */
const AT_EACH_SIDE = [0, 0, 1, 1, 1, 1, 2, 2];

/**
 * The one with the largest cards is taken, but their size is first multiplied by its `liking`.
 * @param {Contents} contents
 * @returns {Arrangement[]}
 */
export function arrangements(contents) {
  const { others, trays } = contents;
  return styles(contents).flatMap(([style, liking]) => {
    /** @type {[string, number, (width: number, scale: Scale) => Row[]][]} */
    const ways = [];
    if (trays) {
      for (const depth of [1, 2, 3])
        ways.push([`flow ${depth}`, 1.03 - 0.03 * depth, (...at) => flow(contents, style, depth, ...at)]);
    } else {
      ways.push(["round", 1, (...at) => round(contents, style, ...at)]);
      for (let lines = 1; lines <= Math.min(4, others.length); lines++) {
        const like = lines > 1 ? 0.86 : 0.92;
        ways.push([`lines ${lines}`, like, (...at) => inLines(contents, style, lines, false, ...at)]);
        ways.push([`low ${lines}`, 0.85 * like, (...at) => inLines(contents, style, lines, true, ...at)]);
      }
    }
    return ways.map(([way, like, rows]) => ({
      name: `${way} ${Object.values(style)}`,
      liking: liking * like,
      mats: way !== "round" || others.length > 5,
      rows,
    }));
  });
}

/**
 * For a recorder that fits in no other way: the pack comes first, and all else shares lines under it.
 * @param {Contents} contents
 * @returns {Arrangement[]}
 */
export function lastResorts(contents) {
  const { near, others, trays } = contents;
  if (!near || !trays?.length || others.some((other) => other.live)) return [];
  return styles(contents).map(([style, liking]) => ({
    name: `packed ${Object.values(style)}`,
    liking: 0.9 + 0.1 * liking,
    mats: true,
    rows: (width, scale) => {
      const pack = new Hand(trays[trays.length - 1], scale, 1, style.nearBeside);
      const rest = [...others, ...trays.slice(0, -1), near].map(
        (each) => new Hand(each, scale, each.faceUp ? 1 : style.backs, style.beside && each.count > 0),
      );
      const strip = { x: 0, y: 0, width, height: stripHeight(width, scale) };
      return [
        line([pack], 0, width),
        ...wrapped(rest, 1, width),
        ...(contents.strip ? [{ height: strip.height, hands: [], strip }] : []),
      ];
    },
  }));
}

/**
 * @param {Contents} contents
 * @returns {[Style, number][]}
 */
function styles({ others, trays }) {
  const shares = trays
    ? [[1, 1]]
    : [[0.82, 1], ...(others.some((seat) => seat.faceUp) ? [[0.64, 0.84]] : [])];
  const backs = [[0.5, 1], ...(others.some((seat) => !seat.faceUp) ? [[0, 0.76]] : [])];
  const plates = /** @type {const} */ ([
    [false, false, 1],
    [false, true, 0.92],
    [true, false, 0.9],
    [true, true, 0.87],
  ]);
  return shares.flatMap(([faceUp, a]) =>
    backs.flatMap(([backs, b]) =>
      plates.map(
        ([beside, nearBeside, c]) =>
          /** @type {[Style, number]} */ ([{ faceUp, backs, beside, nearBeside }, a * b * c]),
      ),
    ),
  );
}

/**
 * Clockwise: up the left side, across the top and down the right, with the pile between the sides.
 * @param {Contents} contents
 * @param {Style} style
 * @param {number} width
 * @param {Scale} scale
 */
function round(contents, style, width, scale) {
  const hands = contents.others.map((seat) => otherHand(seat, style, scale));
  const side = AT_EACH_SIDE[hands.length] ?? 2;
  const middle = middleBox(contents, scale);
  const room = (width - middle.width) / 2 - GAP;
  const left = column(hands.slice(0, side).reverse(), 0, room);
  const right = column(hands.slice(hands.length - side), width - room, room);
  const height = Math.max(middle.height, left.height, right.height);
  const strip = { x: 0, y: height, width, height: stripHeight(width, scale) };
  const centre = {
    height: height + strip.height,
    hands: [left, right].flatMap((each) => lowered(each.hands, (height - each.height) / 2)),
    middle: { ...middle, x: (width - middle.width) / 2, y: (height - middle.height) / 2 },
    strip,
  };
  const across = line(hands.slice(side, hands.length - side), 0, width);
  return [across, centre, line(nearHand(contents, style, scale), 0, width)];
}

/**
 * The other seats in lines, and under them the pile: on a line of its own, or `low`, beside the nearest hand.
 * @param {Contents} contents
 * @param {Style} style
 * @param {number} count how many lines
 * @param {boolean} low
 * @param {number} width
 * @param {Scale} scale
 * @returns {Row[]}
 */
function inLines(contents, style, count, low, width, scale) {
  const hands = contents.others.map((seat) => otherHand(seat, style, scale));
  const cut = (/** @type {number} */ index) => Math.ceil((index * hands.length) / count);
  const lines = Array.from({ length: count }, (_, at) => line(hands.slice(cut(at), cut(at + 1)), 0, width));
  const middle = middleBox(contents, scale);
  const strip = { x: 0, y: 0, width, height: stripHeight(width, scale) };
  const start = low ? middle.width + GAP : 0;
  const near = line(nearHand(contents, style, scale), start, width - start);
  if (low) {
    const height = strip.height + Math.max(middle.height, near.height);
    const hands = lowered(near.hands, strip.height);
    return [...lines, { height, hands, strip, middle: { ...middle, y: strip.height } }];
  }
  const centre = {
    height: middle.width > width ? Infinity : middle.height + strip.height,
    hands: [],
    middle: { ...middle, x: (width - middle.width) / 2 },
    strip: { ...strip, y: middle.height },
  };
  return [...lines, centre, near];
}

/**
 * Seats and trays fill lines as words do, each as wide as its cards are when they lie `depth` rows deep.
 * @param {Contents} contents
 * @param {Style} style
 * @param {number} depth
 * @param {number} width
 * @param {Scale} scale
 * @returns {Row[]}
 */
function flow(contents, style, depth, width, scale) {
  const fill = (/** @type {Hand[]} */ hands) => wrapped(hands, depth, width);
  const { others, trays = [], near } = contents;
  const seat = (/** @type {Holding} */ holding) => otherHand(holding, style, scale);
  const onTrays = trays.map((tray) => new Hand(tray, scale, 1, style.nearBeside));
  const strip = { x: 0, y: 0, width, height: stripHeight(width, scale) };
  // Where every card can be moved, no seat is the viewer's own, and together they take fewer lines.
  const apart = near && !(near.live && others.some((other) => other.live));
  return [
    ...fill([...(near && !apart ? [near] : []), ...others].map(seat)),
    ...fill(onTrays),
    ...(contents.strip ? [{ height: strip.height, hands: [], strip }] : []),
    ...fill(apart ? [seat(near)] : []),
  ];
}

/**
 * @param {Hand[]} hands
 * @param {number} depth
 * @param {number} width
 */
function wrapped(hands, depth, width) {
  /** @type {Hand[][]} */
  const lines = [];
  let used = Infinity;
  for (const hand of hands) {
    const needs = hand.leastWidth(depth) + GAP;
    if (used + needs > width + GAP) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(hand);
    used += needs;
  }
  return lines.map((each) => line(each, 0, width));
}

/**
 * @param {Holding} seat
 * @param {Style} style
 * @param {Scale} scale
 */
function otherHand(seat, style, scale) {
  return new Hand(seat, scale, seat.faceUp ? style.faceUp : style.backs, style.beside);
}

/**
 * @param {Contents} contents
 * @param {Style} style
 * @param {Scale} scale
 */
function nearHand({ near }, style, scale) {
  return near ? [new Hand(near, scale, near.faceUp ? 1 : 0.7, style.nearBeside)] : [];
}

/**
 * Hands side by side. They share the width equally, unless one then needs a second row of cards.
 * @param {Hand[]} hands
 * @param {number} x
 * @param {number} width
 * @returns {Row}
 */
function line(hands, x, width) {
  const room = width - GAP * (hands.length - 1);
  const needs = hands.map((hand) => hand.leastWidth());
  const total = needs.reduce((sum, each) => sum + each, 0);
  const [equal, byNeed] = [() => 1 / hands.length, (/** @type {number} */ at) => needs[at] / total].map(
    (share) => {
      let left = x;
      const boxes = hands.map((hand, at) => {
        const box = hand.at(left, room * share(at));
        left += room * share(at) + GAP;
        return box;
      });
      const height = Math.max(0, ...boxes.map((box) => box.height));
      return { height, hands: boxes.map((box) => ({ ...box, height })) };
    },
  );
  return byNeed.height < equal.height ? byNeed : equal;
}

/**
 * @param {Hand[]} hands
 * @param {number} x
 * @param {number} width
 * @returns {Row}
 */
function column(hands, x, width) {
  let height = -GAP;
  const boxes = hands.map((hand) => {
    const box = { ...hand.at(x, width), y: height + GAP };
    height += GAP + box.height;
    return box;
  });
  return { height, hands: boxes };
}

/**
 * Wide enough for the captions, the cards that lie askew, and a Hund that peeks out.
 * @param {Contents} contents
 * @param {Scale} scale
 * @returns {Box}
 */
function middleBox({ stock, hund }, { card, em }) {
  const width = stock ? 2 * Math.max(1.3 * card, 4.8 * em) : Math.max((hund ? 2.15 : 1.5) * card, 4.8 * em);
  return { x: 0, y: 0, width, height: Math.ceil(card * (ASPECT_RATIO + 0.12)) };
}

/**
 * @param {number} width
 * @param {Scale} scale
 */
function stripHeight(width, { em, card }) {
  return Math.ceil(em * (width > 45 * em && card > 4.5 * em ? 2.2 : 1.6));
}

/**
 * @template {Box} T
 * @param {T[]} boxes
 * @param {number} by
 */
export function lowered(boxes, by) {
  return boxes.map((box) => ({ ...box, y: box.y + by }));
}
