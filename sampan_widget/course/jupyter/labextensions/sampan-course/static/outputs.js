// Which of a cell's outputs are our tables, alive or as pictures.

export const VIEW = "application/vnd.jupyter.widget-view+json";

// As drawing/picture.py writes it. In a notebook saved by an earlier version, a picture has no class.
const PICTURE = ' class="sampan-picture">';
const EARLIER_PICTURE = /<img src="data:image\/svg\+xml;base64,[^"]*" alt="[^"]*" style="max-width:100%">/;

/** Reading an output's data copies it, and somebody else's may be huge, so each is read once. */
const known = new WeakMap();

function isTable(output) {
  if (!known.has(output)) {
    const { [VIEW]: view, "text/html": html = "" } = output.data;
    known.set(output, String(html).includes(PICTURE) || Boolean(view && EARLIER_PICTURE.test(html)));
  }
  return known.get(output);
}

export function outputsOf({ outputs }) {
  return Array.from({ length: outputs?.length ?? 0 }, (_, index) => outputs.get(index));
}

export const tablesIn = (cell) => outputsOf(cell).filter(isTable);

/** Nothing for a mere picture. */
export const widgetId = (output) => output.data[VIEW]?.model_id;
