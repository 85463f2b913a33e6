// A record of the whole game on the table, made from the page's copy with no help from the kernel.

/**
 * @typedef {{ moves: string, comments: Record<string, string>, asks: number[],
 *   forks: Record<string, number[]>, here: number, told?: Record<string, string> }} Tree
 *   as activities/keeping/tree.py writes it
 * @typedef {{ start: unknown, tree: Tree }} KeptGame
 */

/**
 * A record has no place for a tally, so that goes in a comment line, which a table reads.
 * @param {string} head a record down to "moves:"
 * @param {KeptGame} game
 */
export function rescueRecord(head, { start, tree }) {
  const moves = ["", ...tree.moves.split(" ").filter(Boolean)];
  /** @type {number[][]} */
  const born = moves.map(() => []);
  moves.forEach((word, id) => {
    const [move, parent = id - 1] = word.split(">").reverse();
    moves[id] = move;
    if (id && move !== "-") born[Number(parent)].push(id);
  });
  const written = (/** @type {number} */ id) => {
    const comment = tree.comments[id] && `{${tree.comments[id].replace(/[\\{}]/g, "\\$&")}}`;
    const marks = [tree.asks.includes(id) && "[ask]", id === tree.here && "[here]"];
    return [moves[id] + (tree.told?.[id] ?? ""), ...marks, comment].filter(Boolean).join(" ");
  };
  const words = [written(0)];
  /** @type {(number | string)[]} */
  const waiting = [0];
  for (let item = waiting.pop(); item !== undefined; item = waiting.pop()) {
    if (typeof item === "string") {
      words.push(item);
      continue;
    }
    const [main, ...others] = tree.forks[item]?.slice(1) ?? born[item];
    if (main === undefined) continue;
    words.push(written(main));
    waiting.push(main);
    for (const other of others.reverse()) waiting.push(")", other, `(${written(other)}`);
  }
  return `${head}\n${words.join(" ").trim()}\n# table: ${JSON.stringify(start)}\n`;
}
