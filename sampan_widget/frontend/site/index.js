// The static site's host: each table starts from its stored scene and answers, and a web worker takes over.

import { button, element } from "../course/elements.js";
import { plan, word } from "../course/plan.js";
import { all, build } from "../dom.js";
import { TableView } from "../view.js";
import { diagnose, whyUnsupported } from "./diagnose.js";
import { SiteModel } from "./model.js";
import { Python } from "./python.js";
import { pageArrived } from "./stored_answers.js";

/** @type {{ scenes: Record<string, import("../types").Scene>, kits: Record<string, import("../types").Kit> }} */
const { scenes, kits } = JSON.parse(document.getElementById("sampan-tables")?.textContent ?? "");

const site = /** @type {NonNullable<typeof plan.site>} */ (plan.site);
const python = new Python(async (error) => giveUp(await diagnose(site, error), true));
const waiting = new Set(all(document, "[data-table]"));

/**
 * The reason takes the place of every table, so that none seems to be waiting. The text can still be read.
 * @param {string} why
 * @param {boolean} mayRetry
 */
function giveUp(why, mayRetry) {
  waiting.clear();
  for (const place of all(document, "[data-table]")) {
    const again = mayRetry && button(word("try_again"), () => location.reload());
    place.append(build(element("div.stuck", {}, element("p", { role: "alert" }, why), again)));
  }
}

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

const unsupported = whyUnsupported();
if (unsupported) giveUp(unsupported, false);
showTables();
addEventListener("hashchange", showTables);
addEventListener("beforeprint", showTables);

// Python is large, so it waits for the first paint and the stored answers. The offline copy waits for Python.
requestAnimationFrame(() =>
  setTimeout(async () => {
    if (unsupported || "leaving" in document.documentElement.dataset) return;
    await pageArrived;
    if (Object.keys(scenes).length) await python.start(site);
    navigator.serviceWorker
      ?.register(plan.language === "en" ? "sw.js" : `sw.js?language=${plan.language}`)
      .catch(() => {});
  }),
);
