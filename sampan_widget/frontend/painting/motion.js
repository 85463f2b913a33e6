// Cards fly between where one scene had them and where the next has them, so undo animates for free.

import { all, build } from "../dom.js";
import { face } from "./cards.js";

/**
 * @import { Painter } from "../interfaces"
 * @import { Scene } from "../types"
 * @typedef {{ card: string, from: string, to: string }} Flight
 * @typedef {{ count: number, cards: string[] | null }} Zone
 */

const EASING = "cubic-bezier(.2, .7, .3, 1)";

export function motionAllowed() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Call before painting `after`; call what it returns once that is painted.
 * @param {Painter} painter
 * @param {HTMLElement} root
 * @param {Scene} before
 * @param {Scene} after
 * @param {number} duration
 */
export function prepareFlights(painter, root, before, after, duration) {
  const flights = motionAllowed() ? findFlights(zones(before), zones(after)) : [];
  const starts = flights.map(({ card, from }) => locate(root, from, card).box);
  return () => {
    const ends = flights.map(({ card, to }) => locate(root, to, card));
    const origin = flights.length ? root.getBoundingClientRect() : null;
    const gap = Math.min(40, 300 / flights.length);
    flights.forEach(({ card }, index) => {
      const [start, { box, element }] = [starts[index], ends[index]];
      if (!start || !box || !origin) return;
      const flier = element ?? ghost(painter, root, card, box, origin);
      const [x, y] = [centreX(start) - centreX(box), centreY(start) - centreY(box)];
      const from = `translate(${x}px, ${y}px) scale(${start.width / box.width})`;
      const flight = flier.animate(
        { transform: [from, "none"] },
        { duration, delay: index * gap, easing: EASING, fill: "backwards" },
      );
      if (!element) flight.onfinish = flight.oncancel = () => flier.parentElement?.remove();
    });
  };
}

/** @param {Element} element */
export function shake(element) {
  const transform = ["none", "translateX(-5px)", "translateX(5px)", "translateX(-3px)", "none"];
  if (motionAllowed()) (element.querySelector(".sampan-face") ?? element).animate({ transform }, 260);
}

/** @param {DOMRect} box */
const centreX = (box) => box.left + box.width / 2;
/** @param {DOMRect} box */
const centreY = (box) => box.top + box.height / 2;

/** @param {Scene} scene */
function zones(scene) {
  /** @type {Map<string, Zone>} */
  const found = new Map();
  const names = (/** @type {{ card?: string }[]} */ cards) => cards.map(({ card }) => card ?? "back");
  scene.seats.forEach(({ count, cards }, seat) => {
    found.set(`seat${seat}`, { count, cards: cards && names(cards) });
  });
  scene.trays?.forEach(({ cards }, tray) => {
    found.set(`tray${tray}`, { count: cards.length, cards: names(cards) });
  });
  if (!scene.trays) {
    found.set("pile", { count: scene.pile.length, cards: scene.pile });
    found.set("stock", { count: scene.stock ?? 0, cards: null });
  }
  return found;
}

/**
 * The cards that each zone has in `these` and not in `those`. A face-down one is "back".
 * @param {Map<string, Zone>} these
 * @param {Map<string, Zone>} those
 */
function surplus(these, those) {
  return [...these].flatMap(([zone, { count, cards }]) => {
    const other = those.get(zone);
    if (!other) return [];
    if (!cards || !other.cards) {
      return Array.from({ length: Math.max(0, count - other.count) }, () => ({ zone, card: "back" }));
    }
    const kept = [...other.cards];
    const extra = cards.filter((card) => !kept.includes(card) || !kept.splice(kept.indexOf(card), 1));
    return extra.map((card) => ({ zone, card }));
  });
}

/**
 * @param {Map<string, Zone>} before
 * @param {Map<string, Zone>} after
 */
function findFlights(before, after) {
  const left = surplus(before, after);
  /** @type {Flight[]} */
  const flights = [];
  for (const { zone, card } of surplus(after, before)) {
    const same = left.findIndex((gone) => gone.card === card);
    const place = same >= 0 ? same : left.findIndex((gone) => gone.card === "back" || card === "back");
    if (place < 0) continue;
    const [gone] = left.splice(place, 1);
    flights.push({ card: card === "back" ? gone.card : card, from: gone.zone, to: zone });
  }
  return flights;
}

/**
 * A card's face, if it shows; and its box, or else the box of the place that holds it.
 * @param {HTMLElement} root
 * @param {string} zone
 * @param {string} card
 */
function locate(root, zone, card) {
  const place = root.querySelector(`[data-zone="${zone}"]`);
  if (!place) return {};
  const element = all(place, `[data-card="${card}"] .sampan-face`).at(-1);
  const shown = element ?? all(place, ".sampan-face").at(-1) ?? place.querySelector(".sampan-spot");
  if (shown) return { element, box: shown.getBoundingClientRect() };
  const middle = place.getBoundingClientRect();
  return { box: new DOMRect(centreX(middle) - 15, centreY(middle) - 21, 30, 42) };
}

/**
 * A stand-in for a card that ends its flight out of sight.
 * @param {Painter} painter
 * @param {HTMLElement} root
 * @param {string} card
 * @param {DOMRect} box
 * @param {DOMRect} origin
 */
function ghost(painter, root, card, box, origin) {
  const holder = document.createElement("div");
  holder.className = "sampan-ghost";
  holder.style.cssText = `left:${box.left - origin.left}px;top:${box.top - origin.top}px;--card:${box.width}px`;
  root.append(holder);
  return holder.appendChild(build(face(painter, card)));
}
