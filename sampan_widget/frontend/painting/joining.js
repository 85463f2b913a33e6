// Each language has its own signs between the items of a list, and between sentences.

/**
 * Empty parts are left out.
 * @param {Pick<import("../interfaces").Painter, "word">} painter
 * @param {"list" | "sentences"} kind
 * @param {(string | null | undefined)[]} parts
 */
export function joined(painter, kind, parts) {
  const [start = "", ...rest] = parts.flatMap((part) => part || []);
  return rest.reduce((first, next) => painter.word(kind, { first, next }), start);
}
