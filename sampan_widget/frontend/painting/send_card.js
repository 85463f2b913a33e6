// A link and its QR code, which lie over the whole table.

import { build, h } from "../dom.js";
import { publishedSite } from "../storage/store.js";
import { localButton, paintControl } from "./controls.js";
import { qrCode } from "./qr_code.js";

/**
 * @import { Scene, SendCard } from "../types"
 * @import { TableView } from "../view.js"
 */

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
  if (sending.title !== before.sending?.title) view.exporter.shown = null;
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
  return h(
    "div.send",
    { role: "group", "aria-label": title },
    h(
      "div.send-parts",
      { "data-qr": qr || undefined },
      qr && qrCode(link, view.word("qr")),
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
          qr && localButton(view.word("enlarge"), () => enlarge(view, link)),
          controls.map((control) => paintControl(view, control)),
        ),
        shown && afterCopying(view, shown, link),
      ),
    ),
  );
}

/** @param {Event} event */
function onfocus({ target }) {
  /** @type {HTMLTextAreaElement} */ (target).select();
}

/**
 * The link is on the card already. Any other text that the clipboard refused needs a box of its own.
 * @param {TableView} view
 * @param {{ text: string, copied: boolean }} shown
 * @param {string} link
 */
function afterCopying(view, { text, copied }, link) {
  if (copied || text === link)
    return h("p", { role: "alert" }, view.word(copied ? "copied" : "copy_link_by_hand"));
  return h(
    "label.choice",
    { key: "by hand", "data-by-hand": true },
    h("span", { role: "alert" }, view.word("copy_by_hand")),
    h("textarea", { readonly: "", rows: 3, value: text, "aria-label": view.word("copy_by_hand"), onfocus }),
  );
}

/**
 * The code alone, as large as the window. Any tap or key puts it away.
 * @param {TableView} view
 * @param {string} link
 */
function enlarge(view, link) {
  const dialog = /** @type {HTMLDialogElement} */ (
    build(
      h(
        "dialog.enlarged",
        { "aria-label": view.word("qr") },
        qrCode(link, view.word("qr")),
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
