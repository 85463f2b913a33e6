// The rule card, which lies over the felt.

import { h } from "../dom.js";
import { paintControl } from "./controls.js";

/**
 * @param {import("../interfaces").Painter} painter
 * @param {import("../types").RuleCard} card
 */
export function ruleCard(painter, { title, lines, close }) {
  const paragraphs = lines.map(({ title, text, ruling }) =>
    text || ruling
      ? h(
          "p",
          {},
          h("b", {}, painter.word("run_in", { heading: title })),
          text,
          ruling && [" ", h("span.ruling", {}, painter.word("ruling")), ` ${ruling}`],
        )
      : h("p.part", {}, title),
  );
  return h(
    "div.rules",
    { role: "group", "aria-label": title },
    h("div.rules-head", {}, h("strong", {}, title), paintControl(painter, close)),
    h("div.rules-text", { tabindex: 0 }, paragraphs),
  );
}
