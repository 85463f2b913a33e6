// The link in the address of the page that opens links. Python reads it; here it only names the work on it.

import { shortHash } from "./progress.js";

/** @param {import("./types").Step} step */
export const opensLinks = ({ kind }) => kind === "Opener";

/** A step's name is in small letters, and a link's code in capitals unless something has changed them. */
export function linkInAddress() {
  const asked = location.hash.slice(1);
  return /^(S|sw\d)/.test(asked) ? asked : "";
}

/**
 * Whatever a chat program has stuck on the end does not count.
 * @param {string} link
 */
export function keyOfLink(link) {
  const [, head = link, length = 0, body = ""] = link.toUpperCase().match(/^(SW\d+-[A-Z]+(\d+)-)(.*)/) ?? [];
  const code = head + body.slice(0, Number(length));
  return `link:${shortHash(code, 6)}${shortHash([...code].reverse().join(""), 6)}`;
}
