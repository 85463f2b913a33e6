// On a full screen, and in a step of the course, the cards are as large as will fit without scrolling.

import { fanHands } from "./fan.js";

const SMALLEST = 0.35;
const LARGEST = 1.3;
/** Two zooms in this ratio look alike. */
const CLOSE = 0.92;
/** Below this zoom, the seats are tried in rows. In the middle of a hand, they move only below `TINY`. */
const SMALL = 0.8;
const TINY = 0.6;
/** The narrowest screen with room for the pile beside a hand. */
const WIDE = 860;

/** @param {HTMLElement} root */
export function isFullscreen(root) {
  return document.fullscreenEnabled && root.matches(":fullscreen");
}

/** @param {HTMLElement} root */
export async function toggleFullscreen(root) {
  try {
    await (isFullscreen(root) ? document.exitFullscreen() : root.requestFullscreen());
    root.focus({ preventScroll: true });
  } catch {
    // The browser said no, and the table stays as it is.
  }
}

/**
 * Lay the cards out. In a fitted table they only ever shrink, until `afresh`, so they do not jump about.
 * @param {HTMLElement} root
 * @param {boolean} afresh
 */
export function arrange(root, afresh) {
  const felt = root.querySelector(".sampan-felt");
  if (!felt || !root.hasAttribute("data-fitted")) {
    root.style.removeProperty("--zoom");
    root.removeAttribute("data-in-rows");
    fanHands(root);
    return;
  }
  const largest = afresh ? LARGEST : Number(root.style.getPropertyValue("--zoom")) || LARGEST;
  const inRows = !afresh && root.hasAttribute("data-in-rows");
  const zoom = fit(root, felt, inRows, largest);
  const hasChoice = root.clientWidth >= WIDE && !felt.hasAttribute("data-trays");
  const worthTrying = hasChoice && zoom < (afresh ? SMALL : Math.min(largest, TINY));
  if (worthTrying && fit(root, felt, !inRows, LARGEST) * CLOSE <= zoom)
    fit(root, felt, inRows, zoom || SMALLEST);
}

/**
 * Shrink the cards until the felt holds them, and give the zoom that did it, or 0 if none did.
 * @param {HTMLElement} root
 * @param {Element} felt
 * @param {boolean} inRows
 * @param {number} largest
 */
function fit(root, felt, inRows, largest) {
  root.toggleAttribute("data-in-rows", inRows);
  const parts = /** @type {HTMLElement[]} */ ([...felt.children]);
  const margin = Number.parseFloat(getComputedStyle(felt).paddingBottom) - 1;
  const fits = (/** @type {number} */ zoom) => {
    root.style.setProperty("--zoom", String(zoom));
    fanHands(root);
    return parts.every((part) => part.offsetTop + part.offsetHeight + margin <= felt.clientHeight);
  };
  if (fits(largest)) return largest;
  // Each try lays the page out, so the range is halved and not walked.
  let [low, high] = [SMALLEST, largest];
  while (low < high * CLOSE) {
    const middle = Math.sqrt(low * high);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return fits(low) ? low : 0;
}
