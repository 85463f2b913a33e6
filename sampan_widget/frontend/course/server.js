// Noticing that the kernel or its server has stopped, as Binder's does after ten idle minutes.

import { button, element, fill, newDialog } from "./elements.js";
import { linkInAddress } from "./links.js";
import { linkWith } from "./menu.js";
import { plan, word } from "./plan.js";
import { writeCode } from "./progress_code.js";

/** @import { Progress } from "./progress.js" */

const EVERY = 20_000;

/** @returns {Promise<"well" | "no kernel" | "no server">} */
async function health() {
  const settings = document.getElementById("jupyter-config-data")?.textContent;
  if (!settings) return "well";
  const { baseUrl, kernelId } = JSON.parse(settings);
  try {
    // Asking must not keep an idle server alive.
    const answer = await fetch(`${baseUrl}api/kernels?no_track_activity=1`, { cache: "no-store" });
    /** @type {{ id: string }[]} */
    const kernels = await answer.json();
    return kernels.some(({ id }) => id === kernelId) ? "well" : "no kernel";
  } catch {
    return "no server";
  }
}

export class ServerWatch {
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  #silent = false;
  #progress;

  /** @param {Progress} progress */
  constructor(progress) {
    this.#progress = progress;
    if (plan.site) return;
    setInterval(() => this.#check(), EVERY);
    document.addEventListener("visibilitychange", () => this.#check());
  }

  /** @param {boolean} silent a table is not being answered, which a restarted kernel also causes */
  setSilent(silent) {
    this.#silent = silent;
    if (silent) this.#check();
    else this.#dialog?.close();
  }

  async #check() {
    if (document.hidden || !plan.steps.some(({ key }) => key)) return;
    const state = await health();
    // The table may have had its answer meanwhile.
    if (state !== "well" || this.#silent)
      this.#tell(state === "no server" && plan.launch ? "asleep_far" : "");
    else this.#dialog?.close();
  }

  /** @param {string} more */
  #tell(more) {
    if (!this.#dialog?.open) this.#dialog = newDialog(word("asleep"));
    const saved = !["blocked", "full_up"].includes(this.#progress.store.problem);
    fill(
      this.#dialog,
      element("h2", {}, word("asleep")),
      element(
        "p",
        { role: "alert" },
        word(more === "asleep_far" ? more : saved ? "asleep_why" : "asleep_unsaved"),
      ),
      more === "no_server" && element("p", { role: "alert" }, word(more)),
      button(word("wake"), () => this.#wake(), { "data-lit": true }),
    );
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  async #wake() {
    if ((await health()) !== "no server") location.reload();
    else if (plan.launch && linkInAddress()) location.assign(plan.launch + encodeURIComponent(location.hash));
    // The new server may be on another origin, with other storage, so the ticks travel in its address.
    else if (plan.launch) location.assign(linkWith(writeCode(this.#progress)));
    else this.#tell("no_server");
  }
}
