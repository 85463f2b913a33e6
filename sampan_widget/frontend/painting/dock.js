// The dock, under the felt: the status, and the buttons that are needed now.

import { h } from "../dom.js";
import { paintControl, select } from "./controls.js";
import { troubleWord } from "./trouble.js";

/**
 * @import { Control, Scene } from "../types"
 * @import { TableView } from "../view.js"
 */

/** Milliseconds between a bot's moves. @type {Record<string, number>} */
export const SPEEDS = { slow: 1700, normal: 800, fast: 300, instant: 0 };
/** So many controls share a row with the actions, even on a phone. */
const FEW_CONTROLS = 3;
const FEW_ACTIONS = 4;

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
export function dock(view, scene) {
  const paint = (/** @type {Control[]} */ list) => list.map((control) => paintControl(view, control));
  const { controls = [], ticket } = scene;
  const speed = !hasSpeedInMenu(scene) && speedChoice(view, scene);
  // The field for a name is on the ticket.
  const actions = (scene.actions ?? []).filter(({ kind }) => !kind || typeof ticket !== "string");
  return h(
    "div.dock",
    { "data-toolbar": controls.length > FEW_CONTROLS || Boolean(speed) || undefined },
    status(view, scene),
    h("div.actions", { "data-many": actions.length > FEW_ACTIONS || undefined }, paint(actions)),
    h("div.controls", {}, paint(controls), speed),
  );
}

/** A table with all its menus has no room left in its dock. @param {Scene} scene */
export const hasSpeedInMenu = ({ menus = [] }) => menus.length > 1;

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
export function speedChoice(view, { speed }) {
  const options = Object.keys(SPEEDS).map((each) => [each, view.word(each)]);
  return (
    speed && select({ label: view.word("speed"), value: view.speed, options }, (to) => view.setSpeed(to))
  );
}

/**
 * The rest of the status, once Why? has been pressed.
 * @param {TableView} view
 * @param {Scene} scene
 */
export function explanation(view, scene) {
  const text = view.explaining && reason(view, scene);
  return text && h("div.explanation", { role: "alert", tabindex: 0 }, text);
}

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
function reason({ refusal, connection }, scene) {
  return refusal ? refusal.explanation : !connection.trouble && scene.explanation;
}

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
function status(view, scene) {
  const warning = view.refusal?.why || (view.connection.trouble && troubleWord(view, "_status"));
  const tone = warning ? "bad" : scene.tone;
  const why = { type: "button", "aria-expanded": view.explaining, onclick: () => view.toggleExplanation() };
  return h(
    "div.report",
    { "data-tone": tone },
    h(
      "div.status",
      { role: "status", "data-tone": tone },
      !warning && scene.said && h("div.said", {}, `${scene.said} `),
      h(
        "div.now",
        {},
        warning || (view.stalled && view.connection.pending ? view.word("tap_kept") : scene.status),
      ),
    ),
    reason(view, scene) && h("button.button", why, view.word("why")),
    view.stalled && h("div.waking", { role: "progressbar", "aria-label": view.word("waking") }),
  );
}

/**
 * In a dock of fixed height, a long status is set tighter, then smaller, and then scrolls from what happens now.
 * @param {HTMLElement} root
 */
export function fitStatus(root) {
  for (const box of root.querySelectorAll(".sampan-status, .sampan-heading")) {
    const overflows = () => box.scrollHeight > box.clientHeight + 1;
    const key = `${box.clientWidth} ${box.clientHeight} ${box.textContent}`;
    if (fitted.get(box) === key) continue;
    fitted.set(box, key);
    box.removeAttribute("data-long");
    for (const fit of ["tight", "small", "most"]) if (overflows()) box.setAttribute("data-long", fit);
    if (overflows()) box.setAttribute("tabindex", "0");
    else box.removeAttribute("tabindex");
    box.scrollTop = /** @type {HTMLElement | null} */ (box.lastElementChild)?.offsetTop ?? 0;
  }
  const actions = root.querySelector(".sampan-actions");
  const key = `${root.clientWidth} ${root.querySelector(".sampan-dock")?.textContent}`;
  if (!actions || fitted.get(actions) === key) return;
  fitted.set(actions, key);
  actions.removeAttribute("data-long");
  actions.toggleAttribute(
    "data-long",
    [...actions.children].some((each) => each.scrollWidth > each.clientWidth),
  );
}

/** What each box held when it was last fitted. @type {WeakMap<Element, string>} */
const fitted = new WeakMap();
