// The keyboard, a presenter's clicker, and keeping the focus when the focused card leaves the hand.

import { all } from "../dom.js";

/** Whether the focus was last moved by Tab, Enter or Space, and not by a pointer or a clicker. */
let byKeyboard = false;

export function onPointer() {
  byKeyboard = false;
}

/**
 * @param {HTMLElement} root
 * @param {KeyboardEvent} event
 * @param {(key: string) => boolean} shortcut acts on a key, in lower case, and says whether it did
 */
export function onKey(root, event, shortcut) {
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (shortcutOf(event) === "s" && !event.altKey) handToHost(root, event);
    return;
  }
  // The notebook must not act on a key that was meant for the table.
  event.stopPropagation();
  const target = /** @type {HTMLElement} */ (event.target);
  const presses = event.key === "Enter" || event.key === " ";
  if (presses || event.key === "Tab") byKeyboard = true;
  if (event.key !== "Escape" && takesKey(target, event.key)) return;
  if (presses && (event.repeat || !target.matches("button"))) {
    event.preventDefault();
    if (!event.repeat && target.matches(".sampan-line")) target.click();
  } else if (target.matches(".sampan-line") && (event.key === "ArrowUp" || event.key === "ArrowDown")) {
    event.preventDefault();
    const next = event.key === "ArrowUp" ? target.previousElementSibling : target.nextElementSibling;
    /** @type {HTMLElement | null} */ (next)?.focus();
  } else if (shortcut(shortcutOf(event))) event.preventDefault();
  // A letter or an arrow would choose from a drop-down, and so deal a new hand.
  else if (target.matches("select") && /^(.|Arrow.*|Page.*|Home|End)$/.test(event.key))
    event.preventDefault();
}

/**
 * The key in lower case. A Russian or Arabic keyboard has no H, and a French one no digit without Shift,
 * so there a key goes by its place.
 * @param {KeyboardEvent} event
 */
export function shortcutOf({ key, code, shiftKey }) {
  const place = /^Key([A-Z])$/.exec(code) ?? (shiftKey ? null : /^Digit(\d)$/.exec(code));
  const isPlain = /^[a-z\d]$/i.test(key) || (code.startsWith("Key") && /^[!-~]$/.test(key));
  return (place && !isPlain ? place[1] : key).toLowerCase();
}

/**
 * Whether a field needs this key for itself.
 * @param {HTMLElement} target
 * @param {string} key
 */
function takesKey(target, key) {
  if (target.matches("textarea")) return true;
  if (target.matches("input:not([type=file])")) return !key.startsWith("Page");
  const opens = key === "Enter" || key === " ";
  return (
    target.matches("select, input") &&
    (opens || (key.startsWith("Arrow") && target.dataset.tabbed === "true"))
  );
}

/**
 * A drop-down takes the arrow keys only if it was reached by the keyboard. Otherwise they are a clicker's.
 * @param {FocusEvent} event
 */
export function onFocus({ target }) {
  if (target instanceof HTMLSelectElement) target.dataset.tabbed = String(byKeyboard);
}

/**
 * JupyterLab ignores every key that comes from inside the table, so this one is sent from outside it.
 * @param {HTMLElement} root
 * @param {KeyboardEvent} event
 */
function handToHost(root, event) {
  event.stopPropagation();
  if (!root.parentElement?.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

/**
 * A ring left on a card by a clicker would look like a hint.
 * @param {HTMLElement} root
 */
export function restFocus(root) {
  byKeyboard = false;
  if (root.querySelector(":is(.sampan-felt, .sampan-actions) :focus, input:focus"))
    root.focus({ preventScroll: true });
}

/**
 * Give the keys back to the notebook.
 * @param {HTMLElement} root
 */
export function leave(root) {
  /** @type {HTMLElement} */ (root.querySelector(":focus") ?? root).blur();
  /** @type {HTMLElement | null | undefined} */ (root.parentElement?.closest("[tabindex]"))?.focus({
    preventScroll: true,
  });
}

/**
 * The control that a key presses, even one in a closed menu.
 * @param {import("../types").Scene} scene
 * @param {string} key
 */
export function controlFor(scene, key) {
  const { actions = [], controls = [], switches = [], menus = [] } = scene;
  const cover = scene.sending ?? scene.rule_card ?? scene.figures;
  if (cover) return key === "escape" ? cover.close : undefined;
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
    if (before !== root && root.contains(before) && !newlyDimmed && !isCovered(before)) {
      if (active() !== before) before.focus({ preventScroll: true });
      return;
    }
    const choices = [
      ".sampan-send button",
      ".sampan-rules button",
      '[data-legal="true"]',
      "[data-move]",
      ".sampan-actions button",
    ];
    const next = byKeyboard && choices.map((choice) => all(root, choice)[0]).find(Boolean);
    (next || root).focus({ preventScroll: true });
  };
}

/** @param {HTMLElement} element */
function isCovered(element) {
  return getComputedStyle(element).visibility === "hidden";
}
