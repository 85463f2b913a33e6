// What a table says when Python does not answer.

import { h } from "../dom.js";
import { download } from "../storage/transfer.js";
import { localButton } from "./controls.js";
import { joined } from "./joining.js";

/**
 * @import { Scene } from "../types"
 * @import { TableView } from "../view.js"
 */

/**
 * @param {TableView} view
 * @param {Scene} scene
 */
export function trouble(view, scene) {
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
  return h("div.trouble", { role: "alert" }, h("span", {}, joined(view, "sentences", advice)), rescue);
}

/** Only a notebook has a Run menu, and only there has the reader heard of a kernel. */
function inNotebook() {
  return Boolean(document.querySelector(".lm-MenuBar"));
}

/** @param {TableView} view */
export function troubleWord(view, part = "") {
  return view.word(`${inNotebook() ? view.connection.trouble : "cut_off"}${part}`);
}
