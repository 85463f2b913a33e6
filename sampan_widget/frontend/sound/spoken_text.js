// From what is on the screen to what a voice should say.

const UNSPOKEN = "button, svg, pre, style, script, [hidden], [aria-hidden=true], details:not([open])";
const BLOCKS = "p, div, li, tr, td, th, summary, br, h1, h2, h3, h4, h5, h6";
const CARD_OR_SUIT = /(?:\b(?:10|[2-9JQKA]))?[♣♦♠♥]/g;

/**
 * Its words, with each block on a line of its own.
 * @param {Node} node
 * @returns {string}
 */
export function textOf(node) {
  if (node instanceof Text) return node.data.replace(/\s+/g, " ");
  if (!(node instanceof Element) || node.matches(UNSPOKEN)) return "";
  const text = [...node.childNodes].map(textOf).join("");
  return node.matches(BLOCKS) ? `\n${text}\n` : text;
}

/**
 * A voice reads "K♠" as a letter and a sign, and runs a heading into the next line.
 * @param {string} text
 * @param {(key: string) => string} word which knows the name of each card and suit
 */
export function spoken(text, word) {
  return text
    .replace(CARD_OR_SUIT, (symbol) => word(symbol))
    .split("\n")
    .map((line) => line.trim().replace(/[\p{L}\p{N}]$/u, (last) => last + word("voice_pause")))
    .filter(Boolean)
    .join(" ");
}
