// Full screen, with the cards as large as will fit without scrolling.

import { fanHands } from "./fan.js";

const SMALLEST = 0.35;
const LARGEST = 1.3;
const MARGIN = 4;

/** @param {HTMLElement} root */
export function isFull(root) {
  return document.fullscreenEnabled && root.matches(":fullscreen");
}

/** @param {HTMLElement} root */
export async function toggleFull(root) {
  try {
    await (isFull(root) ? document.exitFullscreen() : root.requestFullscreen());
    root.focus({ preventScroll: true });
  } catch {
    // The browser said no, and the table stays as it is.
  }
}

/**
 * Lay the cards out. On a full screen they only ever shrink, until `afresh`, so they do not jump about.
 * @param {HTMLElement} root
 * @param {boolean} afresh
 */
export function arrange(root, afresh) {
  const felt = root.querySelector(".sampan-felt");
  if (!felt || !isFull(root)) {
    root.style.removeProperty("--zoom");
    fanHands(root);
    return;
  }
  const near = /** @type {HTMLElement} */ (felt.lastElementChild);
  let zoom = afresh ? LARGEST : Number(root.style.getPropertyValue("--zoom")) || LARGEST;
  for (; zoom >= SMALLEST; zoom *= 0.94) {
    root.style.setProperty("--zoom", String(zoom));
    fanHands(root);
    if (near.offsetTop + near.offsetHeight + MARGIN <= felt.clientHeight) break;
  }
}
