// A code that carries ticks and rules to another browser: SP1-ticks-mastered-weak-check.

import { shortHash } from "./progress.js";

/** @import { Progress } from "./progress.js" */

const VERSION = 1;

/** @param {Progress} progress */
export function writeCode(progress) {
  return codeOf(progress.ticks(), progress.rules(true), progress.rules(false));
}

/**
 * @param {string[]} ticks
 * @param {string[]} mastered
 * @param {string[]} weak
 */
export function codeOf(ticks, mastered, weak) {
  const parts = [ticks, mastered, weak].map((keys) => keys.join(""));
  const body = [`SP${VERSION}`, ...parts.map((part) => part || "9")].join("-");
  return `${body}-${shortHash(body, 3)}`;
}

/**
 * Add what a code holds. Nothing is taken away.
 * @param {Progress} progress
 * @param {string} text anything with the code in it, such as a link
 * @returns {"brought" | "code_none" | "code_slip" | "code_newer"}
 */
export function importCode(progress, text) {
  const plain = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[‐-―−]/g, "-")
    .replace(/[\s\u200b-\u200f>]/g, "");
  const found = /SP(\d+)-([A-Z\d-]*)/.exec(plain);
  if (!found) return "code_none";
  if (Number(found[1]) > VERSION) return "code_newer";
  // The alphabet has no 0, 1 or 8, so each is a letter that was misread.
  const parts = found[2].replace(/[018]/g, (digit) => "OI......B"[Number(digit)]).split("-");
  const body = [`SP${found[1]}`, ...parts.slice(0, 3)].join("-");
  if (parts[3]?.slice(0, 3) !== shortHash(body, 3)) return "code_slip";
  for (const key of parts[0].match(/[A-Z2-7]{4}/g) ?? []) progress.tick(key);
  for (const key of parts[1].match(/[A-Z2-7]{3}/g) ?? []) progress.markRule(key, true);
  for (const key of parts[2].match(/[A-Z2-7]{3}/g) ?? [])
    if (!progress.rule(key)) progress.markRule(key, false);
  return "brought";
}
