import { h } from "../dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  back: "M6 5v14M18 6l-8 6 8 6z",
  step: "M18 5v14M6 6l8 6-8 6z",
  play: "M7 5l12 7-12 7z",
  pause: "M8 5v14M16 5v14",
  deal: "M19 12a7 7 0 1 1-2.5-5.4M17 2v5h-5",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  more: "M6 9l6 6 6-6",
  sounds: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  sounds_off: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  read_aloud: "M3 3h18v14H11l-5 4v-4H3zM10 7v6M14 7v6",
  read_aloud_off: "M3 3h18v14H11l-5 4v-4H3zM10 7l5 3-5 3z",
  rock: "M3 16l2-7 5-4 7 1 4 6-1 6-8 2zM5 9l6 3 6-6M11 12l1 8",
  paper: "M6 2h8l5 5v15H6zM14 2v5h5M9 12h7M9 16h7",
  scissors: "M8.5 16.5L18 2M15.5 16.5L6 2M6.5 16a3 3 0 1 0 .01 0M17.5 16a3 3 0 1 0 .01 0",
  rules: "M5 4h14v16H5zM9 9h6M9 13h6M9 17h3",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  list: "M4 6h16M4 12h16M4 18h10",
  home: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  person: "M12 4a4 4 0 1 0 .01 0M4 21c0-4 4-6 8-6s8 2 8 6",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  check: "M5 13l5 5 9-11",
};

/** @param {string | undefined} name */
export function icon(name) {
  const d = PATHS[name ?? ""];
  return d && h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d }));
}
