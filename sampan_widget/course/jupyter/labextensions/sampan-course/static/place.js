// Where the reader is in a notebook, and keeping them there while its outputs are cleared and refilled.

const READER_MOVES = ["wheel", "touchmove", "pointerdown", "keydown"];
/** How long the tables may take to be drawn after the last cell, and then to settle, in milliseconds. */
const DRAWING = 10_000;
const SETTLING = 1000;

const nextFrame = () => new Promise(requestAnimationFrame);
const topOf = ({ node }) => node.getBoundingClientRect().top;

export function cellsInView({ outerNode, widgets }) {
  const view = outerNode.getBoundingClientRect();
  return widgets.filter(({ node }) => {
    const { top, bottom } = node.getBoundingClientRect();
    return bottom > view.top && top < view.bottom;
  });
}

/** The one in the middle of the window, or the first if nothing has been scrolled. */
export function cellBeingRead(notebook) {
  const { top, height } = notebook.outerNode.getBoundingClientRect();
  const cells = cellsInView(notebook);
  return (
    (notebook.outerNode.scrollTop && cells.findLast((cell) => topOf(cell) < top + height / 2)) || cells[0]
  );
}

/** Do `work` with the cell that is being read held still. `isBlank` says that a cell is yet to be drawn. */
export async function keepingPlace(notebook, work, isBlank) {
  const cells = notebook.widgets.filter(({ model }) => model.outputs?.length);
  const heights = cells.map(({ node }) => node.offsetHeight);
  for (const [index, { node }] of cells.entries()) node.style.minHeight = `${heights[index]}px`;
  const holding = new AbortController();
  hold(notebook, holding);
  try {
    await work();
    const end = performance.now() + DRAWING;
    while (!notebook.isDisposed && cellsInView(notebook).some(isBlank) && performance.now() < end)
      await nextFrame();
  } finally {
    for (const { node } of cells) node.style.minHeight = "";
    setTimeout(() => holding.abort(), SETTLING);
  }
  return holding;
}

/** A reader who scrolls meanwhile is let go. */
async function hold(notebook, holding) {
  const { signal } = holding;
  for (const type of READER_MOVES)
    notebook.node.addEventListener(type, () => holding.abort(), { capture: true, passive: true, signal });
  const cell = cellBeingRead(notebook);
  const place = cell && topOf(cell);
  while (cell && !signal.aborted && !cell.isDisposed) {
    const drift = cell.node.offsetHeight ? topOf(cell) - place : 0;
    if (Math.abs(drift) >= 1) notebook.outerNode.scrollTop += drift;
    await nextFrame();
  }
}
