// A class's results. The rows are cut into blocks, which stand side by side where there is room.

import { h } from "../dom.js";

/** @import { Grid, GridRow } from "../types" */

const ROWS_IN_A_BLOCK = 16;
/** With more columns than this, their titles are turned on their side. */
const FEW_COLUMNS = 3;

/** @param {Grid} grid */
export function grid({ corner, columns, rows, key }) {
  const blocks = rows.length > ROWS_IN_A_BLOCK ? 2 : 1;
  const size = Math.ceil(rows.length / blocks);
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, corner),
    columns.map(({ label, title, share, weakest }) =>
      h(
        "th",
        { scope: "col", "data-weakest": weakest || undefined },
        h("span.rule", {}, title),
        h("strong", {}, label),
        h("small", {}, share),
      ),
    ),
    h("td"),
  );
  return h(
    "div.grid",
    {
      role: "group",
      "aria-label": corner,
      tabindex: 0,
      "data-many": columns.length > FEW_COLUMNS || undefined,
      style: `--rows: ${size}; --columns: ${columns.length}; --blocks: ${blocks}`,
    },
    h(
      "div.blocks",
      {},
      Array.from({ length: blocks }, (_, block) =>
        h(
          "table",
          {},
          h("thead", {}, head),
          h("tbody", {}, rows.slice(block * size, (block + 1) * size).map(row)),
        ),
      ),
      h("div.key", {}, key),
    ),
  );
}

/** @param {GridRow} pupil */
function row({ name, remark, cells, total }) {
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row", title: remark || undefined },
      h("bdi", { title: name }, name),
      remark && h("span.flag", { role: "img", "aria-label": remark }, "!"),
    ),
    cells.map(({ text, spoken, tone }) =>
      h("td", { "data-tone": tone }, h("span", { role: "img", "aria-label": spoken }, text)),
    ),
    h("td", {}, total),
  );
}
