// Dragging a card in the editor. A drop is the same as tapping the card and then the place.

import { all } from "../dom.js";

const DRAG_THRESHOLD = 6;

/**
 * @param {HTMLElement} root
 * @param {PointerEvent} down
 * @param {(from: string, index: number, to: string) => void} drop
 */
export function startDrag(root, down, drop) {
  const card = /** @type {HTMLElement | null} */ (
    /** @type {Element} */ (down.target).closest("[data-dragging] button.sampan-card")
  );
  if (!card || down.button !== 0) return;
  const face = /** @type {HTMLElement} */ (card.firstChild);
  const zoneAt = (/** @type {PointerEvent} */ { clientX: x, clientY: y }) =>
    all(root, "[data-zone]").find((zone) => {
      const box = zone.getBoundingClientRect();
      return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    });
  const from = /** @type {HTMLElement} */ (card.closest("[data-zone]"));
  const [left, top] = [down.clientX, down.clientY];
  const resting = card.style.transform;
  const listening = new AbortController();
  /** @type {HTMLElement | undefined} */
  let over;
  let moved = false;

  const move = (/** @type {PointerEvent} */ event) => {
    moved ||= Math.hypot(event.clientX - left, event.clientY - top) > DRAG_THRESHOLD;
    if (!moved) return;
    card.dataset.held = "true";
    card.style.transform = `translate(${event.clientX - left}px, ${event.clientY - top}px) ${resting}`;
    over?.removeAttribute("data-target");
    over = zoneAt(event);
    over?.setAttribute("data-target", "true");
  };
  const end = (/** @type {PointerEvent} */ event) => {
    listening.abort();
    over?.removeAttribute("data-target");
    delete card.dataset.held;
    card.style.transform = resting;
    if (!moved || event.type === "pointercancel") return;
    // Letting go also makes a click, which would pick the card.
    card.dataset.dropped = "true";
    setTimeout(() => delete card.dataset.dropped);
    const index = [...(card.parentElement?.children ?? [])].indexOf(card);
    if (over) drop(from.dataset.zone ?? "", index, over.dataset.zone ?? "");
  };
  face.setPointerCapture(down.pointerId);
  card.addEventListener("pointermove", move, { signal: listening.signal });
  card.addEventListener("pointerup", end, { signal: listening.signal });
  card.addEventListener("pointercancel", end, { signal: listening.signal });
}
