// Light or dark: as the address says, or as was chosen, or else as the device is.

import { isFlag } from "./store.js";

/** @import { Store } from "./store.js" */

export function isDark() {
  return document.documentElement.dataset.sampanTheme === "dark";
}

/** @param {boolean} dark */
function wear(dark) {
  document.documentElement.dataset.sampanTheme = dark ? "dark" : "light";
}

/** @param {Store} store */
export function chooseTheme(store) {
  const asked = new URLSearchParams(location.search).get("theme");
  wear(
    asked
      ? /dark/i.test(asked)
      : (store.get("dark", isFlag) ?? matchMedia("(prefers-color-scheme: dark)").matches),
  );
}

/** @param {Store} store */
export function toggleTheme(store) {
  wear(!isDark());
  store.set("dark", isDark(), isFlag);
}
