// Where each card of a hand lies. A card's box is the part that shows, so a tap always hits what it sees.

/** @import { Fan, Holding, Scale } from "./types" */

export const ASPECT_RATIO = 1.4;
/** For the glow of a hint. */
const MARGIN = 8;

/**
 * @param {Holding} holding
 * @param {number} wanted a card's width
 * @param {Scale} scale
 * @returns {Fan}
 */
export function fanOf({ faceUp, live }, wanted, { em, target }) {
  const least = live ? target : 0;
  const card = Math.max(Math.floor(wanted), least);
  if (!faceUp) return { card, faceUp, step: 2, rowStep: 0, lift: 0 };
  const raised = Math.ceil(card * 0.14);
  return {
    card,
    faceUp,
    step: Math.max(card * 0.33, least),
    rowStep: Math.max(card * 0.6, least) + raised,
    lift: raised + (live ? Math.ceil(0.5 * em) : 2),
  };
}

/**
 * The width of so many cards in one row, at the closest or at their ease.
 * @param {Fan} fan
 * @param {number} count
 */
export function fanWidth(fan, count, atEase = false) {
  return fan.card + MARGIN + Math.max(0, count - 1) * (atEase ? widestStep(fan) : fan.step) + 0.01;
}

/**
 * Infinite if not even one card fits.
 * @param {Fan} fan
 * @param {number} count
 * @param {number} width
 */
export function fanHeight(fan, count, width) {
  if (!count) return 0;
  if (width < fan.card + MARGIN) return Infinity;
  return fan.lift + (rowCount(fan, count, width) - 1) * fan.rowStep + fan.card * ASPECT_RATIO + sagOf(fan);
}

/**
 * @param {Fan} fan
 * @param {number} count
 * @param {number} width
 * @param {boolean} fromLeft and not centred
 */
export function fanCards(fan, count, width, fromLeft) {
  const { card, faceUp, lift, rowStep } = fan;
  const spare = Math.max(0, width - card - MARGIN);
  const rows = rowCount(fan, count, width);
  const perRow = Math.ceil(count / rows);
  const step = Math.min(widestStep(fan), spare / Math.max(1, perRow - 1));
  // A tilted card leans out past its place, so a hand that fills its room lies flat.
  const flat = fromLeft || rows > 1 || spare - step * (perRow - 1) < card * 0.2;
  const spread = flat ? 0 : Math.min(faceUp ? 4 : 8, perRow - 1);
  const top = lift + (flat ? sagOf(fan) : 0);

  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const column = index % perRow;
    const inRow = Math.min(perRow, count - row * perRow);
    const offCentre = inRow > 1 ? (2 * column) / (inRow - 1) - 1 : 0;
    return {
      x: (fromLeft ? MARGIN : width - card - step * (inRow - 1)) / 2 + step * column,
      y: top + row * rowStep + (flat ? 0 : sagOf(fan) * offCentre ** 2 * Math.min(1, spread / 4)),
      width: column === inRow - 1 ? card : step,
      height: row === rows - 1 ? card * ASPECT_RATIO : rowStep - Math.ceil(card * 0.14),
      angle: spread * offCentre,
    };
  });
}

/**
 * @param {Fan} fan
 * @param {number} count
 * @param {number} width
 */
function rowCount({ card, step, faceUp }, count, width) {
  return faceUp ? Math.ceil(count / (1 + Math.floor(Math.max(0, width - card - MARGIN) / step))) : 1;
}

/** @param {Fan} fan */
const widestStep = ({ card, step, faceUp }) => Math.max(step, card * (faceUp ? 0.78 : 0.24));

/** @param {Fan} fan */
const sagOf = ({ card }) => card * 0.05;
