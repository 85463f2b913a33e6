// Measures the felt once, and puts what was painted on it where the layout says.

import { all } from "../dom.js";
import { isLive } from "../painting/controls.js";
import { fanCards, fanHeight } from "./fan.js";
import { layOut } from "./felt_layout.js";

/**
 * @import { Control, Scene, Seat } from "../types"
 * @import { Box, Contents, HandBox, Holding } from "./types"
 */

/** Room that is kept for cards that have gone may make the cards this much smaller, and no more. */
const PRICE_OF_CALM = 0.72;
/** In ems. On a narrower plate, the count is a bare number. */
const WIDE_PLATE = 11;
const NOTE = 5;

export class FeltPlacer {
  /** The most that each seat has needed in this hand, so that the table does not shift with every move. */
  #most = /** @type {Map<string, Holding>} */ (new Map());
  #hand = "";
  #hadMoves = false;
  #scrolls = false;
  #inputs = "";
  /** @type {ReturnType<typeof layOut> | null} */
  #layout = null;

  /**
   * @param {HTMLElement} root
   * @param {Scene} scene the one that is painted
   */
  place(root, scene) {
    const felt = /** @type {HTMLElement | null} */ (root.querySelector(".sampan-felt"));
    if (!felt?.offsetWidth) return;
    const room = measure(felt, !root.hasAttribute("data-fitted"));
    const { title, subtitle, question, seats, trays, log } = scene;
    const hand = JSON.stringify([room, title, subtitle, question, seats.length, !trays]);
    const isNew = hand !== this.#hand || (this.#hadMoves && !log?.size);
    [this.#hand, this.#hadMoves] = [hand, Boolean(log?.size)];
    if (isNew || trays) this.#most.clear();

    const now = contentsOf(scene);
    const calm = this.#remember(now);
    const inputs = JSON.stringify([room, now, calm]);
    if (!this.#layout || inputs !== this.#inputs) {
      const current = isNew ? undefined : this.#layout?.name;
      const steady = layOut(calm, room, current);
      const snug = JSON.stringify(now) === JSON.stringify(calm) ? steady : layOut(now, room, current);
      const crowds = steady.target < snug.target || (!room.grows && steady.height > snug.height);
      this.#layout = crowds || steady.card < PRICE_OF_CALM * snug.card ? snug : steady;
    }
    this.#inputs = inputs;
    apply(/** @type {HTMLElement} */ (felt.firstChild), this.#layout, room, isNew);
    // A felt that has just begun to scroll shows the viewer's own hand, which is at its foot.
    const scrolls = !room.grows && !trays && this.#layout.height > room.height;
    if (scrolls && (isNew || !this.#scrolls)) felt.scrollTop = felt.scrollHeight;
    this.#scrolls = scrolls;
  }

  /**
   * @param {Contents} contents
   * @returns {Contents}
   */
  #remember(contents) {
    // Once another seat's cards could be tapped, any seat's turn may come.
    const live = contents.others.some((seat) => seat.live || this.#most.get(seat.zone)?.live);
    const most = (/** @type {Holding} */ seat, /** @type {boolean} */ mayAct) => {
      const before = this.#most.get(seat.zone) ?? seat;
      const count = Math.max(seat.count, before.count);
      const merged = { ...seat, count, live: seat.faceUp && mayAct, button: seat.button || before.button };
      this.#most.set(seat.zone, merged);
      return merged;
    };
    if (contents.trays) return contents;
    const others = contents.others.map((seat) => most(seat, live));
    return { ...contents, others, near: contents.near && most(contents.near, true) };
  }
}

/**
 * @param {HTMLElement} felt
 * @param {boolean} grows
 */
function measure(felt, grows) {
  const style = getComputedStyle(felt);
  const [em, border, padding, least] = [
    style.fontSize,
    style.borderTopWidth,
    style.paddingTop,
    style.minHeight,
  ].map(Number.parseFloat);
  // Neither a scroll bar nor the last layout's own height may come into it.
  const edges = 2 * (border + padding);
  const [width, height] = [felt.offsetWidth - edges, (grows ? least : felt.offsetHeight) - edges];
  return { width: Math.floor(width), height: Math.floor(height) - 1, em, grows };
}

/**
 * @param {Scene} scene
 * @returns {Contents}
 */
function contentsOf({ seats, bottom, trays, stock, hund, banner }) {
  const live = (/** @type {Control[]} */ cards) => cards.some(isLive);
  const holdings = seats.map(
    (/** @type {Seat} */ { name, cards, count, control, known, throws, note }, index) => ({
      zone: `seat${index}`,
      count: cards?.length ?? count,
      faceUp: Boolean(cards),
      live: live(cards ?? []),
      button: Boolean(control),
      letters: name.length,
      known: known?.cards.length,
      throws: Boolean(throws),
      note: Boolean(note) && !count,
    }),
  );
  return {
    near: holdings[bottom],
    others: [...holdings.slice(bottom + 1), ...holdings.slice(0, bottom)],
    trays: trays?.map(({ label, cards, control }, index) => ({
      zone: `tray${index}`,
      count: cards.length,
      faceUp: true,
      live: live(cards),
      button: Boolean(control),
      letters: label.length / 2,
      caption: seats.length ? 0 : label.length,
    })),
    // In JupyterLite, Python's None arrives as undefined.
    stock: typeof stock === "number",
    hund,
    strip: !trays || Boolean(banner),
  };
}

/**
 * @param {HTMLElement} cloth
 * @param {import("./types").Layout} layout
 * @param {{ width: number, em: number }} room
 * @param {boolean} isNew
 */
function apply(cloth, { card, height, hands, middle, strip, mats }, { width, em }, isNew) {
  cloth.style.cssText = `width:${width}px;height:${height}px;--card:${card}px`;
  cloth.toggleAttribute("data-mats", mats);
  const part = (/** @type {string} */ selector) => all(cloth, selector)[0];
  for (const box of hands) placeHand(part(`[data-zone="${box.zone}"]`), box, em, isNew);
  if (middle && strip) {
    part(".sampan-middle").style.cssText = boxStyle(middle);
    part(".sampan-middle").toggleAttribute("data-low", strip.y < middle.y);
  }
  const ribbon = part(".sampan-strip");
  if (ribbon && strip) {
    // A long banner gets smaller letters, and stays on its line.
    const letter = Math.min(strip.height * 0.72, (1.7 * width) / ((ribbon.textContent?.length ?? 0) + 4));
    ribbon.style.cssText = `${boxStyle(strip)};font-size:${letter}px`;
  }
}

/**
 * @param {HTMLElement} zone
 * @param {HandBox} box
 * @param {number} em
 * @param {boolean} isNew
 */
function placeHand(zone, box, em, isNew) {
  const { fan, fanWidth, beside } = box;
  const sizes = `--plate-width:${box.plateWidth}px;--plate-height:${box.plateHeight}px;--known:${box.knownHeight}px`;
  zone.style.cssText = `${boxStyle(box)};${sizes}`;
  zone.toggleAttribute("data-beside", beside);
  zone.toggleAttribute(
    "data-narrow",
    box.plateWidth < (WIDE_PLATE + (zone.querySelector("[data-note]") ? NOTE : 0)) * em,
  );
  zone.removeAttribute("data-cramped");
  const [name] = all(zone, ".sampan-plate:has(.sampan-dealer) > .sampan-name");
  if (name && name.scrollWidth > name.clientWidth) zone.setAttribute("data-cramped", "");
  const hand = all(zone, ".sampan-hand")[0];
  const cards = /** @type {HTMLElement[]} */ ([...hand.children]);
  // A place in a wider room may lie off the felt, so no card slides from there.
  const slides = !isNew && hand.dataset.room === String(fanWidth);
  hand.dataset.room = String(fanWidth);
  hand.hidden = !fan;
  if (!fan) return;
  hand.style.cssText = `width:${fanWidth}px;height:${fanHeight(fan, cards.length, fanWidth)}px;--card:${fan.card}px`;
  fanCards(fan, cards.length, fanWidth, beside).forEach(({ x, y, width, height, angle }, index) => {
    const card = cards[index];
    card.toggleAttribute("data-placed", slides && Boolean(card.style.transform));
    card.style.cssText = `width:${width}px;height:${height}px;transform:translate(${x}px,${y}px) rotate(${angle}deg)`;
  });
}

/** @param {Box} box */
function boxStyle({ x, y, width, height }) {
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}
