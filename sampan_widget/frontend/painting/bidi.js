// A name that runs from right to left would pull the names and numbers beside it out of order.

import { h } from "../dom.js";

/** @import { Child } from "../dom.js" */

const RIGHT_TO_LEFT = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]";
const PLAIN_TEXT_ONLY = new Set(["option", "textarea", "bdi"]);

/**
 * The same elements, with each such name in a `<bdi>`.
 * @param {Child[]} children
 * @param {string[]} names
 */
export function isolateNames(children, names) {
  const spellings = names
    .filter((name) => RegExp(RIGHT_TO_LEFT).test(name))
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  if (!spellings.length) return children;
  // In a sentence of its own script, such as a comment, a name is already in order.
  const name = RegExp(`(${RIGHT_TO_LEFT} ?)?(${spellings.join("|")})(?! ?${RIGHT_TO_LEFT})`, "g");

  /** @type {(child: Child) => Child} */
  const isolate = (child) => {
    if (typeof child !== "string")
      return PLAIN_TEXT_ONLY.has(child.tag) ? child : { ...child, children: child.children.map(isolate) };
    const parts = child.replace(name, (all, before, found) => (before ? all : `\0${found}\0`)).split("\0");
    if (parts.length === 1) return child;
    return h(
      "span",
      {},
      parts.map((part, place) => (place % 2 ? h("bdi", {}, part) : part)),
    );
  };
  return children.map(isolate);
}
