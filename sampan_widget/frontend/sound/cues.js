// Which sound goes with a repaint. Each follows something that can be seen, so none is the only signal.

/** @import { Scene } from "../types" */

/**
 * @param {Scene} before
 * @param {Scene} after
 * @returns {import("./tones.js").Cue[]}
 */
export function cuesBetween(before, after) {
  // Work that is brought back is no news.
  if (before.life !== after.life) return [];
  const handGrew = after.seats.some(({ count }, seat) => count > (before.seats[seat]?.count ?? count));
  /** @type {import("./tones.js").Cue[]} */
  const cues = [];
  if (after.pile.length > before.pile.length) cues.push("card");
  else if (after.pile.length < before.pile.length && handGrew) cues.push("pickup");
  if (isSuccess(after) && !isSuccess(before)) cues.push("success");
  return cues;
}

/**
 * A hand that was lost is over too, and leaves the viewer with cards.
 * @param {Scene} scene
 */
function isSuccess({ banner, tone, solved, seats }) {
  return Boolean(banner) && (tone === "good" || (solved && !seats.some(({ you, count }) => you && count)));
}
