// The keyboard, a presenter's clicker, and keeping the focus when the focused card leaves the hand.

import { all } from "./dom.js";

/**
 * @param {KeyboardEvent} event
 * @param {(key: string) => boolean} shortcut acts on a key, in lower case, and says whether it did
 */
export function onKey(event, shortcut) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // The notebook must not act on a key that was meant for the table.
  event.stopPropagation();
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.matches("input, textarea") || (target.matches("select") && !event.key.startsWith("Page")))
    return;
  const presses = event.key === "Enter" || event.key === " ";
  if (presses && (event.repeat || !target.matches("button"))) {
    event.preventDefault();
    if (!event.repeat && target.matches(".sampan-line")) target.click();
    return;
  }
  if (target.matches(".sampan-line") && (event.key === "ArrowUp" || event.key === "ArrowDown")) {
    event.preventDefault();
    const next = event.key === "ArrowUp" ? target.previousElementSibling : target.nextElementSibling;
    /** @type {HTMLElement | null} */ (next)?.focus();
    return;
  }
  if (shortcut(event.key.toLowerCase())) event.preventDefault();
}

/**
 * The control that a key presses, even one in a closed menu.
 * @param {import("./types").Scene} scene
 * @param {string} key
 */
export function controlFor({ actions = [], controls = [], switches = [], menus = [] }, key) {
  const candidates = [...actions, ...controls, ...switches, ...menus.flatMap((menu) => menu.controls)];
  const keyed = candidates.filter((control) => control.key?.toLowerCase().split(" ").includes(key));
  return keyed.find((control) => !control.disabled) ?? keyed[0];
}

/**
 * Call before a repaint; call what it returns afterwards.
 * @param {HTMLElement} root
 */
export function keepFocus(root) {
  const active = () => /** @type {Document | ShadowRoot} */ (root.getRootNode()).activeElement;
  const before = /** @type {HTMLElement | null} */ (active());
  if (!before || !root.contains(before)) return () => {};
  const wasDimmed = before.dataset.legal === "false";
  return () => {
    const newlyDimmed = !wasDimmed && before.dataset.legal === "false";
    if (before !== root && root.contains(before) && !newlyDimmed) {
      if (active() !== before) before.focus({ preventScroll: true });
      return;
    }
    const choices = ['[data-legal="true"]', "[data-move]", ".sampan-actions button"];
    const next = choices.map((choice) => all(root, choice)[0]).find(Boolean);
    (next ?? root).focus({ preventScroll: true });
  };
}
