// What is on the green table: the seats, and the pile and the stock or else trays. layout/ says where.

import { h } from "../dom.js";
import { backs, face, hand } from "./cards.js";
import { controlProps, isLive } from "./controls.js";
import { icon } from "./icons.js";

/**
 * @import { Painter } from "../interfaces"
 * @import { Control, Known, Scene, Seat, Tray } from "../types"
 */

const PILE_SHOWN = 4;
/** A face-up hand of more cards than this cannot be counted at a glance. */
const LONG_HAND = 8;

/**
 * @param {Painter} painter
 * @param {Scene} scene
 */
export function felt(painter, scene) {
  const seats = scene.seats.map((seat, index) => paintSeat(painter, seat, index, index === scene.bottom));
  const others = [...seats.slice(scene.bottom + 1), ...seats.slice(0, scene.bottom)];
  const flip = scene.actions?.find(({ move }) => move === "flip");
  // In JupyterLite, Python's None arrives as undefined.
  const stacks = [typeof scene.stock === "number" && stock(painter, scene.stock, flip), pile(painter, scene)];
  return h(
    "div.felt",
    { "data-banner": scene.banner ? true : undefined, "data-dragging": scene.dragging || undefined },
    h(
      "div.cloth",
      {},
      others,
      scene.trays?.map((tray, index) => paintTray(painter, tray, index)) ??
        h("div.middle", { "data-hund": scene.hund || undefined }, stacks),
      scene.banner && h("div.strip", {}, h("div.banner", {}, scene.banner)),
      seats[scene.bottom],
    ),
  );
}

/**
 * @param {Painter} painter
 * @param {Seat} seat
 * @param {number} index
 * @param {boolean} near
 */
function paintSeat(painter, seat, index, near) {
  const count = painter.word(seat.count === 1 ? "one_card" : "cards", { count: seat.count });
  const plate = [
    seat.turn && h("span.pointer", { role: "img", "aria-label": painter.word("to_act") }),
    h("bdi.name", { title: seat.name }, seat.name),
    seat.you && h("span.tag", {}, painter.word("you")),
    seat.count > Math.min(seat.cards?.length ?? 0, LONG_HAND) &&
      h("span.count", { "data-count": seat.count }, h("span", {}, count)),
    seat.note && h("span.tag", { "data-note": true }, seat.note),
    seat.dealer &&
      h("span.dealer", { role: "img", "aria-label": painter.word("dealer") }, painter.word("dealer_mark")),
  ];
  return h(
    "div.seat",
    {
      key: index,
      role: "group",
      "aria-label": seat.name,
      "data-zone": `seat${index}`,
      "data-turn": seat.turn || undefined,
      "data-open": seat.cards?.length ? true : undefined,
      "data-near": near || undefined,
      // Where a name is asked for, a child taps the cards.
      onclick: (/** @type {Event} */ event) =>
        seat.control &&
        !seat.cards?.some(isLive) &&
        /** @type {Element} */ (event.target).closest(".sampan-hand") &&
        painter.press(seat.control, event),
    },
    seat.control
      ? h("button.plate", controlProps(painter, seat.control), plate, h("span.unseen", {}, seat.control.tip))
      : h("div.plate", {}, plate),
    seat.throws && h("div.throw", {}, icon(seat.throws)),
    seat.cards ? hand(painter, seat.cards) : backs(painter, seat.count),
    seat.known && paintKnown(painter, seat.known),
  );
}

/**
 * Only the corner of each card is drawn, so that a whole hand takes a line or two.
 * @param {Painter} painter
 * @param {Known} known
 */
function paintKnown(painter, { label, cards, spoken, text }) {
  const corners = cards.map((card) =>
    h(
      "svg.corner",
      { viewBox: "1 3 29 56" },
      h("use", { href: `#${painter.prefix}${card}`, width: 100, height: 140 }),
    ),
  );
  return h(
    "div.known",
    {},
    cards.length > 0 && h("div.holds", { role: "img", "aria-label": spoken }, h("span", {}, label), corners),
    text && h("div", {}, text),
  );
}

/**
 * @param {Painter} painter
 * @param {Tray} tray
 * @param {number} index
 */
function paintTray(painter, { label, cards, control }, index) {
  const name = h("span.tray-name", { title: label }, label);
  return h(
    "div.tray",
    {
      role: "group",
      "aria-label": label,
      "data-zone": `tray${index}`,
    },
    control ? h("button.plate", controlProps(painter, control), name) : h("div.plate", {}, name),
    hand(painter, cards),
  );
}

/**
 * The top card square and on top, the few beneath it askew, and the Hund peeking out at the bottom.
 * @param {Painter} painter
 * @param {Scene} scene
 */
function pile(painter, { pile, hund }) {
  const cards = pile.map((card, index) => {
    const depth = pile.length - 1 - index;
    const isHund = hund && index === 0;
    const place = depth === 0 ? "top_card" : isHund ? "at_bottom" : "beneath";
    return (
      (isHund || depth < PILE_SHOWN) &&
      h(
        "span.laid",
        {
          key: `${index} ${card}`,
          role: "img",
          "aria-label": painter.word(place, { card: painter.kit.names[card] }),
          "data-card": card,
          "data-depth": isHund && depth ? "hund" : depth,
        },
        face(painter, card),
      )
    );
  });
  return stack("pile", painter.word("pile", { count: pile.length }), cards);
}

/**
 * @param {Painter} painter
 * @param {number} count
 * @param {Control} [flip] a tap on the stock does what its button does
 */
function stock(painter, count, flip) {
  const cards = [2, 1, 0].map(
    (depth) => depth < count && h("span.laid", { key: depth, "data-depth": depth }, face(painter, "back")),
  );
  return stack("stock", painter.word("stock", { count }), cards, tapFor(painter, flip));
}

/**
 * @param {Painter} painter
 * @param {Control} [control]
 */
function tapFor(painter, control) {
  return control && ((/** @type {Event} */ event) => painter.press(control, event));
}

/**
 * @param {string} zone
 * @param {string} caption
 * @param {import("../dom.js").Maybe[]} cards
 * @param {(event: Event) => void} [onclick]
 */
function stack(zone, caption, cards, onclick) {
  return h(
    `div.${zone}`,
    { role: "group", "aria-label": caption, "data-zone": zone, onclick },
    h("div.spot", {}, cards),
    h("div.caption", { "aria-hidden": "true" }, caption),
  );
}
