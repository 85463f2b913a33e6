// What an address may carry: a link that was sent, or a pupil's hand-in. Python reads both.

import { handInQrCode } from "../painting/qr_code.js";
import { saveScan } from "../storage/scans.js";
import { plan } from "./plan.js";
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

/** The page with the teacher's grid, if her phone could open it. A server's address may be gone tomorrow. */
export function resultsUrl() {
  const isLocal = /^(|(.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  if (!plan.site || !plan.results || isLocal) return "";
  return new URL(plan.results, location.origin + location.pathname).href;
}

/**
 * @param {string} name
 * @param {string} code a progress code
 * @param {string} label the picture's spoken name
 */
export function handInQr(name, code, label) {
  return handInQrCode(`${name} ${code}`, resultsUrl(), label);
}

/** Save each hand-in that arrives in the address, and go to the grid. Call it before the course reads the address. */
export function collectScans() {
  const grid = plan.steps.find(({ kind }) => kind === "Results");
  const collect = (/** @type {string} */ address) => {
    const text = new URLSearchParams(new URL(address).hash.slice(1)).get("hand-in");
    if (!grid || text === null) return;
    saveScan(text);
    history.replaceState(null, "", `#${grid.slug}`);
  };
  collect(location.href);
  // A page that is busy or asleep hears of a scan only when the next is already in the address.
  addEventListener("hashchange", ({ newURL }) => collect(newURL || location.href));
}
