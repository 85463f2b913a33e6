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
  if (after.banner && !before.banner && after.tone === "good") cues.push("success");
  return cues;
}
