// A tutorial's cells as steps of the course. tools/step_metadata.py writes what is read here.

import { tablesIn } from "./outputs.js";
import { cellBeingRead } from "./place.js";
import { WORDS } from "./words.js";

/** In the language that the notebook's cells choose. */
export function wordsFor({ content }) {
  const sources = content.widgets.map(({ model }) => model.type === "code" && model.sharedModel.getSource());
  const [, code] = sources.join("\n").match(/^[^#\n]*\bset_language\(\s*(?:code\s*=\s*)?["'](\w+)/m) ?? [];
  return Object.hasOwn(WORDS, code) ? WORDS[code] : WORDS.en;
}

export const stepOf = (cell) => cell.getMetadata("sampan");

/** Each table, when it is first seen, is told which step it is, unless it has been changed. */
export function keepSteps({ content }) {
  content.node.addEventListener("sampan-table", ({ detail: view }) => {
    const cell = content.widgets.find(({ node }) => node.contains(view.root))?.model;
    const step = cell && stepOf(cell);
    if (step?.key && isUnchanged(cell, step, [...content.model.cells])) view.keepAsStep?.(step);
  });
}

function isUnchanged(cell, { cells, checksum, translated }, all) {
  const ids = String(cells).split(" ");
  const behind = all.filter(({ id }) => ids.includes(id));
  // A copy of the cell has another id. A dirty cell was run with other code than it has now.
  if (!behind.includes(cell) || behind.some(({ isDirty }) => isDirty)) return false;
  const shown = translated ? [] : tablesIn(cell).map(({ data }) => data["text/plain"]);
  return (
    crc32([...behind.map(({ sharedModel }) => sharedModel.getSource()), ...shown].join("\n")) === checksum
  );
}

/** The browser's own digests are not there on a school's plain http. */
function crc32(text) {
  let sum = -1;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/** Where this server also serves the course, the toolbar links to the step that is being read. */
export async function linkToCourse(panel, hostPackage) {
  const { PageConfig, URLExt } = await hostPackage("@jupyterlab/coreutils");
  if (!PageConfig.getOption("sampanCourse")) return;
  const { Widget } = await hostPackage("@lumino/widgets");
  await panel.context.ready;
  const link = Object.assign(document.createElement("a"), {
    className: "sampan-stepped",
    textContent: wordsFor(panel).stepped,
    title: wordsFor(panel).stepped_tip,
    target: "_blank",
  });
  const aim = () => {
    const { widgets } = panel.content;
    const onward = widgets.slice(Math.max(0, widgets.indexOf(cellBeingRead(panel.content))));
    const slug = onward.map(({ model }) => stepOf(model)?.step).find(Boolean);
    link.href = URLExt.join(PageConfig.getBaseUrl(), "voila/render", URLExt.encodeParts(panel.context.path));
    link.hash = slug ?? "";
  };
  if (panel.isDisposed) return;
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, aim);
  aim();
  const item = new Widget();
  item.node.append(link);
  panel.toolbar.insertItem(0, "sampan-stepped", item);
}
