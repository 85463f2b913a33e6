// One card, and a hand of them.

import { h } from "../dom.js";
import { badge, controlProps, isLive } from "./controls.js";
import { joined } from "./joining.js";

/**
 * @import { Painter } from "../interfaces"
 * @import { Control } from "../types"
 */

const MOST_BACKS = 12;

/**
 * @param {Painter} painter
 * @param {string} card such as "10H", or "back"
 * @param {import("../dom.js").Maybe} [pinned]
 */
export function face(painter, card, pinned) {
  const art = h("use", { href: `#${painter.prefix}${card}` });
  return h("span.face", {}, h("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, art), pinned);
}

/**
 * @param {Painter} painter
 * @param {Control} control
 */
function paintCard(painter, control) {
  const card = control.card ?? "back";
  const hidden = card === "back";
  const props = {
    key: card,
    "data-card": hidden ? undefined : card,
    "data-hint": control.legal,
    "aria-label": joined(painter, "list", [painter.kit.names[card], control.badge?.spoken]),
    "aria-description":
      control.legal === undefined ? undefined : painter.word(control.legal ? "legal" : "illegal"),
  };
  const art = face(painter, card, badge(control));
  return isLive(control)
    ? h("button.card", { ...props, ...controlProps(painter, control) }, art)
    : h("span.card", { ...props, role: "img", "data-picked": control.pressed || undefined }, art);
}

/**
 * @param {Painter} painter
 * @param {Control[]} cards
 */
export function hand(painter, cards) {
  return h(
    "div.hand",
    {},
    cards.map((card) => paintCard(painter, card)),
  );
}

/**
 * @param {Painter} painter
 * @param {number} count
 */
export function backs(painter, count) {
  const cards = Array.from({ length: Math.min(count, MOST_BACKS) }, () =>
    h("span.card", {}, face(painter, "back")),
  );
  return h("div.hand", { key: "backs", "data-backs": true, "aria-hidden": "true" }, cards);
}
