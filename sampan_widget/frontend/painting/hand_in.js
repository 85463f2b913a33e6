// A hand-in: the field for a name, and then the code, large enough to be read from across a desk.

import { h } from "../dom.js";
import { paintControl } from "./controls.js";

/**
 * @import { Painter } from "../interfaces"
 * @import { Scene } from "../types"
 */

/**
 * @param {Painter} painter
 * @param {Scene} scene
 */
export function handIn(painter, { ticket = "", banner, actions = [] }) {
  const split = ticket.lastIndexOf(" ") + 1;
  // A line may end only after a hyphen. The name is kept apart, as it may run from right to left.
  const groups = ticket.slice(split).match(/[^-]+-?/g) ?? [];
  return h(
    "div.ticket",
    {},
    h("strong", {}, banner),
    ticket &&
      h(
        "div.code",
        { translate: "no" },
        h("bdi", {}, ticket.slice(0, split)),
        groups.map((group) => h("span", {}, group)),
      ),
    h(
      "div.ways",
      {},
      actions.map((action) => paintControl(painter, action)),
    ),
  );
}
