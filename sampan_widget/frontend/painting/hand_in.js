// A hand-in: the field for a name, and then the code, to be scanned or read from across a desk.

import { h } from "../dom.js";
import { paintControl } from "./controls.js";
import { handInQrCode } from "./qr_code.js";

/**
 * @import { Scene } from "../types"
 * @import { TableView } from "../view.js"
 */

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
export function handIn(view, { ticket = "", banner, actions = [] }) {
  const split = ticket.lastIndexOf(" ") + 1;
  // A line may end only after a hyphen. The name is kept apart, as it may run from right to left.
  const groups = ticket.slice(split).match(/[^-]+-?/g) ?? [];
  return h(
    "div.ticket",
    {},
    ticket && handInQrCode(ticket, view.course?.resultsUrl ?? "", view.word("hand_in_qr")),
    h(
      "div.ticket-text",
      {},
      h("strong", {}, banner),
      ticket &&
        h(
          "div.code",
          { translate: "no" },
          h("bdi", {}, ticket.slice(0, split)),
          groups.map((group) => h("span", {}, group)),
        ),
      actions.filter(({ kind }) => kind).map((field) => paintControl(view, field)),
    ),
  );
}
