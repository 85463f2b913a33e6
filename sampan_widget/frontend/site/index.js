// The static site's host: each table starts from its stored scene, and a web worker answers for it.

import { button, c, fill, newDialog } from "../course/parts.js";
import { plan, word } from "../course/plan.js";
import { all } from "../dom.js";
import { TableView } from "../view.js";
import { SiteModel } from "./model.js";
import { Python } from "./python.js";

/** @type {{ scenes: Record<string, import("../types").Scene>, kits: Record<string, import("../types").Kit> }} */
const { scenes, kits } = JSON.parse(document.getElementById("sampan-tables")?.textContent ?? "");

const python = new Python(() => {
  const dialog = newDialog(word("no_python"));
  fill(
    dialog,
    c("p", { role: "alert" }, word("no_python")),
    button(word("try_again"), () => location.reload(), { "data-lit": true }),
  );
  dialog.showModal();
});

const waiting = new Set(all(document, "[data-table]"));

/** A table is made when its step is first seen, so that the first one is painted sooner. */
function showTables() {
  for (const place of waiting) {
    if (!place.parentElement?.clientWidth) continue;
    waiting.delete(place);
    const name = place.dataset.table ?? "";
    const scene = scenes[name];
    const model =
      python.models.get(name) ?? new SiteModel(name, scene, kits[`${scene.faces} ${scene.hund}`], python);
    python.models.set(name, model);
    new TableView(model, place).layOutForPrint();
  }
}

showTables();
addEventListener("hashchange", showTables);
addEventListener("beforeprint", showTables);

// Python is large, so it waits for the first paint. Using the site offline waits for Python.
requestAnimationFrame(() =>
  setTimeout(async () => {
    if (plan.site && Object.keys(scenes).length) await python.start(plan.site);
    navigator.serviceWorker?.register("sw.js").catch(() => {});
  }),
);
