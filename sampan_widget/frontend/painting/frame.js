// The frame: a header, the felt with what lies over it, the side panel and the dock.

import { h } from "../dom.js";
import { figures } from "./comparison.js";
import { localButton, paintControl } from "./controls.js";
import { dock, explanation, hasSpeedInMenu, speedChoice } from "./dock.js";
import { felt } from "./felt.js";
import { isFullscreen, toggleFullscreen } from "./fullscreen.js";
import { grid } from "./grid.js";
import { handIn } from "./hand_in.js";
import { icon } from "./icons.js";
import { menuButton, paintMenu } from "./menu.js";
import { ruleCard } from "./rule_card.js";
import { sendCard } from "./send_card.js";
import { isAlone } from "./side_panel.js";
import { trouble } from "./trouble.js";

/**
 * @import { Scene } from "../types"
 * @import { TableView } from "../view.js"
 */

/** On a phone, more buttons than this leave the title no room beside them. */
const FEW_SWITCHES = 2;

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
export function frame(view, scene) {
  const menu = scene.menus?.find(({ open, label }) => !open && label === view.menu);
  return [
    header(view, scene),
    menu && paintMenu(view, menu, menu === scene.menus?.[0] && ownSettings(view, scene)),
    scene.sending && sendCard(view, scene.sending),
    view.exporter.shown && !scene.sending && copiedText(view, view.exporter.shown),
    view.connection.trouble && !view.course && trouble(view, scene),
    !isAlone(scene) && middle(view, scene),
    scene.rule_card ? ruleCard(view, scene.rule_card) : scene.figures && figures(view, scene.figures),
    dock(view, scene),
    explanation(view, scene),
    view.panel.paint(scene),
  ];
}

/**
 * What the page sets by itself, with no word to Python.
 * @param {TableView} view
 * @param {Scene} scene
 */
function ownSettings(view, scene) {
  return [
    hasSpeedInMenu(scene) && speedChoice(view, scene),
    ...(view.ownSound?.buttons({ labelled: true }) ?? []),
  ];
}

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
function header(view, scene) {
  const { title, subtitle, question, switches = [], menus = [] } = scene;
  const buttons = [
    ...switches.map((control) => paintControl(view, control)),
    ...menus.filter((menu) => !menu.open).map((menu) => menuButton(view, menu)),
  ];
  const sound = !buttons.length && !menus.length && view.ownSound?.buttons();
  const toggle = view.panel.toggle();
  // A title can give way to the panel's button, and a question cannot.
  const crowding = buttons.length + (question && toggle ? 1 : 0);
  return h(
    "div.header",
    { "data-asks": question ? true : undefined, "data-toolbar": crowding > FEW_SWITCHES || undefined },
    h(
      "div.heading",
      {},
      h("div.title", {}, h("strong", {}, title), h("span", { title: subtitle }, subtitle)),
      question && h("div.question", {}, question),
    ),
    progress(view, scene),
    h("div.switches", {}, buttons, sound, toggle, fullButton(view)),
  );
}

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
function middle(view, scene) {
  if (scene.grid) return grid(scene.grid);
  return typeof scene.ticket === "string" ? handIn(view, scene) : felt(view, scene);
}

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
function progress(view, { progress }) {
  if (!progress?.length) return null;
  const count = (/** @type {string} */ tone) => progress.filter((each) => each === tone).length;
  const label = view.word("progress", { good: count("good"), bad: count("bad"), left: count("plain") });
  return h(
    "div.progress",
    { role: "img", "aria-label": label },
    progress.map((tone) => h("span.dot", { "data-tone": tone }, tone === "good" && icon("check"))),
  );
}

/** @param {TableView} view */
function fullButton(view) {
  const label = view.word(isFullscreen(view.root) ? "leave_full" : "full");
  const onclick = () => toggleFullscreen(view.root);
  const props = {
    key: "full",
    type: "button",
    "aria-label": label,
    title: view.word("with_key", { label, key: "F" }),
    "aria-keyshortcuts": "f",
  };
  return (
    document.fullscreenEnabled && !view.course && h("button.button", { ...props, onclick }, icon("full"))
  );
}

/**
 * @param {TableView} view
 * @param {{ text: string, copied: boolean }} shown
 */
function copiedText(view, { text, copied }) {
  const advice = view.word(copied ? "copied" : "copy_by_hand");
  return h(
    "div.menu",
    { key: "parcel", "data-popup": true },
    h(
      "div.field",
      { "data-kind": "text" },
      h(
        "label.choice",
        {},
        h("span", { role: "alert" }, advice),
        h("textarea", { readonly: "", rows: 4, value: text, "aria-label": advice }),
      ),
      !copied && localButton(view.word("copy"), () => view.exporter.copy(text)),
      localButton(view.word("close"), () => view.exporter.close()),
    ),
  );
}
