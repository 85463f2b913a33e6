// A menu lies over the felt, and closes when it has done its job.

import { h } from "../dom.js";
import { paintControl } from "./controls.js";
import { icon } from "./icons.js";

/**
 * @import { Control, Menu, Scene } from "../types"
 * @import { TableView } from "../view.js"
 */

/**
 * @param {TableView} view
 * @param {Menu} menu
 * @param {import("../dom.js").Maybe | import("../dom.js").Maybe[]} [own] the page's own buttons
 */
export function paintMenu(view, { label, controls, open, note }, own) {
  const paint = (/** @type {Control[]} */ list) => list.map((control) => paintControl(view, control));
  const folded = controls.filter(({ fold }) => fold);
  const unfolded = view.unfolded.has(label);
  const toggle = { type: "button", "aria-expanded": unfolded, onclick: () => view.toggleFold(label) };
  return h(
    "div.menu",
    { key: label, role: "group", "aria-label": label, "data-popup": !open || undefined },
    paint(controls.filter(({ fold }) => !fold)),
    own,
    folded.length > 0 &&
      h(
        "div.fold",
        {},
        h("button.button", toggle, h("span", {}, folded[0].fold), icon("more")),
        unfolded && h("div.folded", {}, paint(folded)),
      ),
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
