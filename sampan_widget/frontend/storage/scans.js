// The hand-ins that the teacher's camera has opened. Each has a key of its own until she clears the grid,
// so none is lost to another tab, or to a tab that is closed before Python has started.

import { isText, Store } from "./store.js";

/** @import { Intent, Scans } from "../types" */

const SCANS = "scan:";
const LONGEST_SCAN = 5000;
/** `storage` events reach only other tabs. */
export const SCANNED = "sampan-scan";

/** @param {string} text a name and a code */
export function saveScan(text) {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 5);
  const line = text.slice(0, LONGEST_SCAN).replace(/\s+/g, " ");
  // The course says when storage fails. This page can still show the pupil.
  if (!new Store().set(SCANS + id, line, isText)) document.documentElement.dataset.scan = `${id} ${line}`;
  dispatchEvent(new Event(SCANNED));
}

/**
 * Remove those that the grid has cleared, and give the intent that brings it any that it has not seen.
 * @param {Store} store
 * @param {Scans} scans
 * @returns {Intent | undefined}
 */
export function syncScans(store, { intent, seen, cleared }) {
  for (const id of cleared) store.remove(SCANS + id);
  const known = new Set([...seen, ...cleared]);
  const lines = store.keysUnder(SCANS).map((id) => `${id} ${store.get(SCANS + id, isText) ?? ""}`);
  const fresh = [...lines, document.documentElement.dataset.scan ?? ""].filter(
    (line) => line && !known.has(line.split(" ")[0]),
  );
  return fresh.length ? { ...intent, value: fresh.join("\n") } : undefined;
}
