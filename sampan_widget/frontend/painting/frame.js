// All that surrounds the felt: the header, menus, status line, controls and the side panel.

import { h } from "../dom.js";
import { download } from "../storage/transfer.js";
import { figures } from "./comparison.js";
import { localButton, paintControl, select } from "./controls.js";
import { felt } from "./felt.js";
import { isFullscreen, toggleFullscreen } from "./fit_to_screen.js";
import { grid } from "./grid.js";
import { handIn } from "./hand_in.js";
import { icon } from "./icons.js";
import { paintNotes } from "./notes.js";
import { paintPoll } from "./poll.js";
import { ruleCard } from "./rule_card.js";
import { sendCard } from "./send_card.js";

/**
 * @import { Control, Menu, Scene } from "../types"
 * @import { TableView } from "../view.js"
 */

/** Milliseconds between a bot's moves. @type {Record<string, number>} */
export const SPEEDS = { slow: 1700, normal: 800, fast: 300, instant: 0 };

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
export function frame(view, scene) {
  const controls = (/** @type {Control[]} */ list = []) => list.map((control) => paintControl(view, control));
  const menus = (scene.menus ?? []).filter((menu) => menu.open || menu.label === view.menu);
  const notes = scene.notes ?? [];
  const log = !scene.log?.hidden && scene.log;
  const speeds = Object.keys(SPEEDS).map((speed) => [speed, view.word(speed)]);
  return [
    h(
      "div.header",
      {},
      h("div.title", {}, h("strong", {}, scene.title), h("span", {}, scene.subtitle)),
      progress(view, scene),
      h(
        "div.switches",
        {},
        controls(scene.switches),
        scene.menus?.map((menu) => !menu.open && menuButton(view, menu)),
        !scene.menus?.length && !scene.switches?.length && view.ownSound?.buttons(),
      ),
      fullButton(view),
    ),
    ...menus.map((menu) =>
      h(
        "div.menu",
        {
          key: menu.label,
          role: "group",
          "aria-label": menu.label,
          "data-fixed": (menu.open && !menu.leading) || undefined,
        },
        controls(menu.controls),
        !menu.open && menu === scene.menus?.[0] && view.ownSound?.buttons({ labelled: true }),
        menu.note && h("small", {}, menu.note),
      ),
    ),
    scene.sending && sendCard(view, scene.sending),
    view.exporter.shown && copiedText(view, view.exporter.shown),
    view.connection.trouble && !view.course && trouble(view, scene),
    scene.question && h("div.question", {}, scene.question),
    h(
      "div.body",
      {
        "data-notes": notes.length > 0 || (scene.poll && true),
        "data-log": (log && scene.menus && true) || undefined,
        "data-reading": (scene.rule_card || scene.figures) && true,
      },
      middle(view, scene),
      scene.rule_card ? ruleCard(view, scene.rule_card) : scene.figures && figures(view, scene.figures),
      status(view, scene),
      h(
        "div.controls",
        {},
        controls(scene.controls),
        scene.speed &&
          select({ label: view.word("speed"), value: view.speed, options: speeds }, (to) =>
            view.setSpeed(to),
          ),
      ),
      (log || scene.poll || notes.length > 0) &&
        h(
          "div.side",
          {},
          scene.poll && paintPoll(view, scene.poll),
          notes.length > 0 && paintNotes(view, notes),
          log && view.cache.log.paint(view, log),
        ),
    ),
  ];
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
function status(view, scene) {
  const warning = view.refusal || (view.connection.trouble && troubleWord(view, "_status"));
  return h(
    "div.status",
    { role: "status", "data-tone": warning ? "bad" : scene.tone },
    !warning && scene.said && h("div.said", {}, `${scene.said} `),
    h(
      "div.now",
      {},
      warning || (view.stalled && view.connection.pending ? view.word("tap_kept") : scene.status),
    ),
    view.stalled && h("div.waking", { role: "progressbar", "aria-label": view.word("waking") }),
  );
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

/**
 * @param {TableView} view
 * @param {Menu} menu
 */
function menuButton(view, { label }) {
  const open = view.menu === label;
  const onclick = () => view.openMenu(open ? "" : label);
  return h(
    "button.button",
    { key: label, type: "button", "aria-expanded": open, onclick },
    label,
    icon("more"),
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
    title: `${label} (F)`,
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
    { key: "parcel" },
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

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
function trouble(view, scene) {
  const text = view.cache.rescue(scene);
  const rescue = text
    ? [
        localButton(view.word("rescue_copy"), () => view.exporter.copy(text)),
        localButton(view.word("rescue_download"), () => download(text, view.word("rescue_file"))),
      ]
    : [];
  const advice = [
    troubleWord(view),
    text && view.word("rescue"),
    view.word(inNotebook() ? "run_again" : "reload"),
    text && view.word("reopen"),
  ];
  if (scene.log?.moves_only) advice.push(view.word("moves_only"));
  return h("div.trouble", { role: "alert" }, h("span", {}, advice.filter(Boolean).join(" ")), rescue);
}

/** Only a notebook has a Run menu, and only there has the reader heard of a kernel. */
function inNotebook() {
  return Boolean(document.querySelector(".lm-MenuBar"));
}

/** @param {TableView} view */
function troubleWord(view, part = "") {
  return view.word(`${inNotebook() ? view.connection.trouble : "cut_off"}${part}`);
}
