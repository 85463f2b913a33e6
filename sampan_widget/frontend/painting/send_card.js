// A link and its QR code, which lie over the whole table.

import { build, h } from "../dom.js";
import { publishedSite } from "../storage/store.js";
import { localButton, paintControl } from "./controls.js";

/**
 * @import { Scene, SendCard } from "../types"
 * @import { TableView } from "../view.js"
 */

/** The light border that a scanner needs, in squares. */
const QUIET_ZONE = 4;

/**
 * Call with each new scene. Python cannot see the page's address, so a new card is told it.
 * @param {TableView} view
 * @param {Scene} scene
 * @param {Scene} before
 */
export function followSending(view, scene, before) {
  const { sending } = scene;
  if (Boolean(sending) !== Boolean(before.sending)) {
    view.menu = "";
    view.exporter.shown = null;
  }
  if (!sending) return;
  const site = publishedSite(sending.site);
  const asked =
    scene !== before && scene.life === before.life && before.sending && !("site" in before.sending);
  if (sending.site === undefined && !asked)
    view.connection.send({ type: "locate", page: view.course?.openerUrl ?? "", site }, "typed");
}

/**
 * @param {TableView} view
 * @param {SendCard} card
 */
export function sendCard(view, { title, lines, link, qr, controls, close }) {
  const { shown } = view.exporter;
  const onfocus = (/** @type {Event} */ event) => /** @type {HTMLTextAreaElement} */ (event.target).select();
  return h(
    "div.send",
    { role: "group", "aria-label": title },
    h(
      "div.send-parts",
      { "data-qr": qr.length > 0 || undefined },
      qr.length > 0 && picture(view, qr),
      h(
        "div.send-text",
        {},
        h("div.send-head", {}, h("strong", {}, title), paintControl(view, close)),
        h(
          "div",
          { "aria-live": "polite" },
          lines.map((line) => h("p", {}, line)),
        ),
        link &&
          h(
            "label.choice",
            {},
            h("span", {}, view.word("link")),
            h("textarea", { readonly: "", rows: 3, value: link, onfocus }),
          ),
        h(
          "div.send-buttons",
          {},
          link && localButton(view.word("copy_link"), () => view.exporter.copy(link)),
          qr.length > 0 && localButton(view.word("enlarge"), () => enlarge(view, qr)),
          controls.map((control) => paintControl(view, control)),
        ),
        shown && h("p", { role: "alert" }, view.word(shown.copied ? "copied" : "copy_link_by_hand")),
      ),
    ),
  );
}

/**
 * Black on white in every theme: many scanners cannot read it the other way round.
 * @param {TableView} view
 * @param {string[]} rows
 */
function picture(view, rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  return h(
    "svg.qr",
    { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, role: "img", "aria-label": view.word("qr") },
    h("path", { d: `M${-QUIET_ZONE} ${-QUIET_ZONE}h${side}v${side}h-${side}z`, fill: "#fff" }),
    h("path", { d: runs.join(""), fill: "#000" }),
  );
}

/**
 * The code alone, as large as the window. Any tap or key puts it away.
 * @param {TableView} view
 * @param {string[]} rows
 */
function enlarge(view, rows) {
  const dialog = /** @type {HTMLDialogElement} */ (
    build(
      h(
        "dialog.enlarged",
        { "aria-label": view.word("qr") },
        picture(view, rows),
        localButton(view.word("close"), () => {}),
      ),
    )
  );
  // The second tap of a double tap lands here.
  dialog.onclick = (event) => event.detail < 2 && dialog.close();
  dialog.onkeydown = (event) => {
    event.stopPropagation();
    event.preventDefault();
    if (!event.repeat) dialog.close();
  };
  dialog.onclose = () => dialog.remove();
  view.root.append(dialog);
  dialog.showModal();
}
