// A menu lies over the felt, and closes when it has done its job.

import { h } from "../dom.js";
import { paintControl } from "./controls.js";
import { icon } from "./icons.js";

/**
 * @import { Menu, Scene } from "../types"
 * @import { TableView } from "../view.js"
 */

/**
 * @param {TableView} view
 * @param {Menu} menu
 * @param {import("../dom.js").Maybe | import("../dom.js").Maybe[]} [own] the page's own buttons
 */
export function paintMenu(view, { label, controls, open, note }, own) {
  return h(
    "div.menu",
    { key: label, role: "group", "aria-label": label, "data-popup": !open || undefined },
    controls.map((control) => paintControl(view, control)),
    own,
    note && h("div.menu-note", {}, note),
  );
}

/**
 * @param {TableView} view
 * @param {Menu} menu
 */
export function menuButton(view, { label }) {
  const open = view.menu === label;
  const onclick = () => view.openMenu(open ? "" : label);
  return h(
    "button.button",
    { key: label, type: "button", "aria-expanded": open, onclick },
    h("span", {}, label),
    icon("more"),
  );
}

/**
 * After something in a menu was used: it stays open if that was refused, or has brought up a field to type in.
 * @param {string} label
 * @param {Scene} before
 * @param {Scene} after
 */
export function hasDoneItsJob(label, before, after) {
  const fields = (/** @type {Scene} */ { menus }) =>
    menus
      ?.find((menu) => menu.label === label)
      ?.controls.filter(({ kind }) => kind === "line" || kind === "text");
  return !after.refused && (fields(after)?.length ?? 0) <= (fields(before)?.length ?? 0);
}
