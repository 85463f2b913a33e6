// The page's language: as the address says, or as was chosen, or else as the browser is.

import { isText, Store } from "../storage/store.js";
import { plan } from "./plan.js";

/**
 * The same step of the same page, in that language.
 * @param {string} code
 */
export function switchLanguage(code) {
  const search = new URLSearchParams(location.search);
  // The address holds the choice too, for a browser that saves nothing.
  if (new Store().set("language", code, isText)) search.delete("language");
  else search.set("language", code);
  goTo(code, String(search));
}

/** True if the page is being left for the one in the learner's language. */
export function leaveForOwnLanguage() {
  const search = new URLSearchParams(location.search);
  const isOffered = (/** @type {string | null | undefined} */ code) =>
    plan.languages.some((each) => each.code === code);
  if (search.has("embed")) return false;
  const store = new Store();
  const asked = search.get("language");
  if (asked && isOffered(asked)) store.set("language", asked, isText);
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  const wanted = [asked, store.get("language", isText), ...spoken].find(isOffered);
  if (!wanted || wanted === plan.language) return false;
  goTo(wanted, String(search));
  return true;
}

/**
 * @param {string} code
 * @param {string} search
 */
function goTo(code, search) {
  const page = plan.languages.find((each) => each.code === code);
  if (page) location.replace(page.href + (search && `?${search}`) + location.hash);
}
