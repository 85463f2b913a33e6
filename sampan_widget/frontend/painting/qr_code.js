// Text as a QR code.

/*! Holds lean-qr, (c) David Evans, MIT licence: see sampan_widget/course/site/licences/lean-qr.txt */
import { generate, mode } from "lean-qr";
import { h } from "../dom.js";

/** The light border that a scanner needs, in squares. */
const QUIET_ZONE = 4;

/** Encoding takes longer than a repaint should. */
let last = { text: "", size: 0, path: "" };

/**
 * Black on white in every theme: many scanners cannot read it the other way round.
 * @param {string} text
 * @param {string} label its spoken name
 */
export function qrCode(text, label) {
  if (text !== last.text) last = encode(text);
  const side = last.size + 2 * QUIET_ZONE;
  return h(
    "svg.qr",
    {
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
      "shape-rendering": "crispEdges",
      role: "img",
      "aria-label": label,
    },
    h("path", { d: `M${-QUIET_ZONE} ${-QUIET_ZONE}h${side}v${side}h-${side}z`, fill: "#fff" }),
    h("path", { d: last.path, fill: "#000" }),
  );
}

/**
 * The QR code of what a pupil hands in: a link to the teacher's grid if there is one, or else the bare text.
 * @param {string} handIn a name and a code
 * @param {string} resultsUrl
 * @param {string} label
 */
export function handInQrCode(handIn, resultsUrl, label) {
  const fragment = String(new URLSearchParams({ "hand-in": handIn })).replaceAll("+", "%20");
  return qrCode(resultsUrl ? `${resultsUrl}#${fragment}` : handIn, label);
}

/** @param {string} text */
function encode(text) {
  // Scanners disagree about the older encodings of other scripts.
  const code = generate(text, { modes: [mode.numeric, mode.alphaNumeric, mode.ascii, mode.utf8] });
  const rows = code.toString({ on: "1", off: "0", pad: 0 }).split("\n");
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  return { text, size: code.size, path: runs.join("") };
}
