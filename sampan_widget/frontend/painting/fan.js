// Where each card of a hand lies. A card's box is the part that shows, so a tap always hits what it sees.

import { all } from "../dom.js";

const TAP_TARGET = 44;
const ASPECT_RATIO = 1.4;

/** The width in which each hand was last fanned. @type {WeakMap<HTMLElement, number>} */
const rooms = new WeakMap();

/** @param {HTMLElement} root */
export function fanHands(root) {
  // Every hand is measured before any is changed, so the page is laid out once.
  const measured = all(root, ".sampan-hand").map((hand) => {
    const cards = /** @type {HTMLElement[]} */ ([...hand.children]);
    const width = /** @type {HTMLElement | null} */ (cards[0]?.firstChild)?.offsetWidth ?? 0;
    return { hand, cards, width, room: hand.clientWidth };
  });
  for (const each of measured) fan(each);
}

/** @param {{ hand: HTMLElement, cards: HTMLElement[], width: number, room: number }} measured */
function fan({ hand, cards, width, room }) {
  if (!width) {
    hand.style.height = "";
    return;
  }
  const height = width * ASPECT_RATIO;
  const faceDown = "backs" in hand.dataset;
  const live = "live" in hand.dataset;
  const lift = faceDown ? 0 : Math.round(width * 0.16);
  const tightest = faceDown ? 1 : Math.max(width * 0.33, live ? TAP_TARGET : 0);
  const loosest = Math.max(tightest, width * (faceDown ? 0.24 : 0.78));

  const spare = Math.max(0, room - width - 10);
  const rows = Math.ceil(cards.length / (1 + Math.floor(spare / tightest)));
  const perRow = Math.ceil(cards.length / rows);
  const step = Math.min(loosest, spare / Math.max(1, perRow - 1));
  const rowStep = Math.max(width * 0.62, live ? TAP_TARGET : 0) + lift;
  // A tilted card leans out past its place, so a hand that fills its room lies flat.
  const flat = rows > 1 || spare - step * (perRow - 1) < lift;
  const spread = flat ? 0 : Math.min(faceDown ? 14 : 6, (perRow - 1) * (faceDown ? 2 : 1.2));
  const sag = (spread / 6) * width * (faceDown ? 0.05 : 0.1);

  // A place in a wider room may lie off the felt, so no card slides from there.
  const slides = rooms.get(hand) === room;
  rooms.set(hand, room);

  cards.forEach((card, index) => {
    const row = Math.floor(index / perRow);
    const column = index % perRow;
    const inRow = Math.min(perRow, cards.length - row * perRow);
    const offCentre = inRow > 1 ? (2 * column) / (inRow - 1) - 1 : 0;
    const x = (room - width - step * (inRow - 1)) / 2 + step * column;
    const y = lift + row * rowStep + sag * offCentre ** 2;
    card.toggleAttribute("data-placed", slides && Boolean(card.style.transform));
    card.style.width = `${column === inRow - 1 ? width : step}px`;
    card.style.height = `${row === rows - 1 ? height : rowStep - lift}px`;
    card.style.transform = `translate(${x}px, ${y}px) rotate(${spread * offCentre}deg)`;
  });
  hand.style.height = `${Math.ceil(lift + (rows - 1) * rowStep + height + sag)}px`;
}
