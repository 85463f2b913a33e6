// Light or dark: as the address says, or as was chosen, or else as the device is.

import { isFlag } from "../storage/store.js";

/** @import { Store } from "../storage/store.js" */

export function isDark() {
  return document.documentElement.dataset.sampanTheme === "dark";
}

/** @param {boolean} dark */
function applyTheme(dark) {
  document.documentElement.dataset.sampanTheme = dark ? "dark" : "light";
}

/** @param {Store} store */
export function chooseTheme(store) {
  const asked = new URLSearchParams(location.search).get("theme");
  applyTheme(
    asked
      ? /dark/i.test(asked)
      : (store.get("dark", isFlag) ?? matchMedia("(prefers-color-scheme: dark)").matches),
  );
}

/** @param {Store} store */
export function toggleTheme(store) {
  applyTheme(!isDark());
  store.set("dark", isDark(), isFlag);
}
