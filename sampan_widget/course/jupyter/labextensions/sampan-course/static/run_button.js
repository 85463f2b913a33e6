// "Run this lesson". It is no command, because a notebook's own Markdown can link to any command.

import { outputsOf, tablesIn, widgetId } from "./outputs.js";
import { cellBeingRead, cellsInView, keepingPlace } from "./place.js";
import { stepOf, wordsFor } from "./steps.js";

const KERNEL_GONE = ["restarting", "autorestarting", "terminating", "dead"];
/** How long a notebook is given to start its own kernel, in milliseconds. */
const FIRST_KERNEL = 15_000;
const STYLE = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: new URL("style.css", import.meta.url),
});

export class RunButton {
  #box = document.createElement("div");
  #button = document.createElement("button");
  #note = document.createElement("span");
  #running = false;
  #nextPaint = 0;
  /** The ids of the widgets whose kernel has gone. */
  #lost = new Set();
  #panel;
  #app;
  #hostPackage;

  /** `pictured` settles once the tables that were saved with an earlier kernel have become pictures. */
  constructor(panel, app, hostPackage, pictured) {
    this.#panel = panel;
    this.#app = app;
    this.#hostPackage = hostPackage;
    if (!STYLE.isConnected) document.head.append(STYLE);
    this.#box.className = "sampan-run";
    this.#box.hidden = true;
    this.#box.append(this.#button, this.#note);
    this.#note.setAttribute("role", "status");
    this.#button.dataset.lmSuppressShortcuts = "true";
    this.#button.onclick = ({ isTrusted }) => isTrusted && this.#run();
    panel.node.prepend(this.#box);

    const { context, sessionContext, content } = panel;
    context.model.contentChanged.connect(this.#repaint, panel);
    sessionContext.statusChanged.connect((_, status) => KERNEL_GONE.includes(status) && this.#lose(), panel);
    sessionContext.kernelChanged.connect((_, { oldValue }) => oldValue && this.#lose(), panel);
    content.outerNode.addEventListener("scroll", this.#repaint, { passive: true });
    pictured.finally(this.#repaint);
    this.#repaint();
  }

  #lose() {
    for (const { model } of this.#panel.content.widgets)
      for (const id of tablesIn(model).map(widgetId)) if (id) this.#lost.add(id);
    this.#repaint();
  }

  #isAlive = (output) => Boolean(widgetId(output)) && !this.#lost.has(widgetId(output));

  #needsRunning = ({ model }) =>
    model.outputs?.length
      ? !tablesIn(model).every(this.#isAlive)
      : Boolean(stepOf(model)?.key) && model.executionState !== "running";

  #repaint = () => {
    this.#nextPaint ||= requestAnimationFrame(() => this.#paint());
  };

  #paint() {
    this.#nextPaint = 0;
    if (this.#panel.isDisposed) return;
    const { content } = this.#panel;
    const tables = content.widgets.flatMap(({ model }) => tablesIn(model));
    // Somebody who runs a cell at a time is not to have it over the table that they are playing at.
    const isPlayable = ({ model }) => tablesIn(model).some(this.#isAlive);
    const cells = tables.some(this.#isAlive) ? cellsInView(content) : content.widgets;
    this.#box.hidden = !this.#running && (cells.some(isPlayable) || !cells.some(this.#needsRunning));
    const words = wordsFor(this.#panel);
    const why = tables.some((output) => this.#lost.has(widgetId(output))) ? words.stopped : words.pictures;
    this.#button.setAttribute("aria-disabled", this.#running);
    say(this.#button, this.#running ? words.running : words.run);
    say(this.#note, this.#running ? words.wait : why);
  }

  async #run() {
    if (this.#running) return;
    this.#running = true;
    this.#paint();
    const { content } = this.#panel;
    const isBlank = ({ model, node }) =>
      tablesIn(model).some(this.#isAlive) && !node.querySelector(".sampan-table[data-ready]");
    try {
      const holding = await keepingPlace(content, () => this.#runCells(), isBlank);
      // An error stops the cells after it, and the reader must see why.
      const failed = content.widgets.find(hasFailed);
      if (failed) {
        holding.abort();
        content.scrollToCell(failed, "center");
      }
    } finally {
      this.#running = false;
      this.#repaint();
    }
  }

  /** Run All Cells would go to the last cell. */
  async #runCells() {
    const { content, sessionContext } = this.#panel;
    const { NotebookActions } = await this.#hostPackage("@jupyterlab/notebook");
    // Its first kernel may still be on the way, or the reader may have refused one.
    await Promise.race([sessionContext.ready, new Promise((done) => setTimeout(done, FIRST_KERNEL))]);
    if (!sessionContext.session?.kernel && (await sessionContext.startKernel()))
      await this.#app.commands.execute("notebook:change-kernel");
    if (sessionContext.session?.kernel?.status === "dead") await sessionContext.restartKernel();
    if (!sessionContext.session?.kernel) return;
    const code = content.widgets.filter(({ model }) => model.type === "code");
    // JupyterLab scrolls to the active cell.
    content.activeCellIndex = content.widgets.indexOf(cellBeingRead(content));
    await NotebookActions.runCells(content, code, sessionContext);
  }
}

function hasFailed({ model }) {
  const isMeant = model.getMetadata("tags")?.includes("raises-exception");
  return !isMeant && outputsOf(model).some(({ type }) => type === "error");
}

/** A screen reader would say it again each time that it is set. */
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
