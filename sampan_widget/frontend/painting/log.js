// The moves in words: the line being followed, and at each fork the other lines that were tried.

import { h } from "../dom.js";
import { localButton } from "./controls.js";
import { joined } from "./joining.js";

/**
 * @import { Painter } from "../interfaces"
 * @import { Log, LogLine } from "../types"
 */

/** Lines painted on each side of the current one, so that a repaint costs the same at any length. */
const REACH = 60;
const PREVIEW = 3;

export class MoveLog {
  /** @type {Map<number, LogLine>} */
  #lines = new Map();
  /** @type {Map<number, LogLine[]>} */
  #children = new Map();
  /** The child last followed from each line. @type {Map<number, number>} */
  #followed = new Map();
  #edition = "";
  #reach = REACH;

  /**
   * Take in a scene's news. False if some lines are still missing.
   * @param {Log} log
   */
  update(log) {
    if (log.edition !== this.#edition) this.replace(log.edition, []);
    for (const line of log.fresh) this.#add(line);
    return this.#lines.size === log.size;
  }

  /**
   * @param {string} edition
   * @param {LogLine[]} lines
   */
  replace(edition, lines) {
    this.#edition = edition;
    this.#lines.clear();
    this.#children.clear();
    this.#followed.clear();
    for (const line of lines) this.#add(line);
  }

  /** @param {LogLine} line */
  #add(line) {
    if (this.#lines.has(line.id)) return;
    this.#lines.set(line.id, line);
    if (line.followed) this.#followed.set(line.parent, line.id);
    this.#children.set(line.parent, [...(this.#children.get(line.parent) ?? []), line]);
  }

  /** @param {number} id */
  #lineTo(id) {
    const lines = [];
    for (let line = this.#lines.get(id); line; line = this.#lines.get(line.parent)) lines.push(line);
    return lines.reverse();
  }

  /** @param {number} id */
  #lineFrom(id) {
    const lines = [];
    for (let next = this.#next(id); next; next = this.#next(next.id)) lines.push(next);
    return lines;
  }

  /** @param {number} id */
  #next(id) {
    const children = this.#children.get(id);
    return children?.find((child) => child.id === this.#followed.get(id)) ?? children?.[0];
  }

  /**
   * @param {Painter} painter
   * @param {Log} log
   */
  paint(painter, log) {
    const past = this.#lineTo(log.here);
    for (const line of past) this.#followed.set(line.parent, line.id);
    const [proofFrom, proofTo = 0] = log.proof ?? [];
    const toProof = this.#lineTo(proofTo);
    const proof = new Set(toProof.slice(toProof.findIndex(({ id }) => id === proofFrom)));
    for (const line of proof) this.#followed.set(line.parent, line.id);
    if (log.ahead) this.#followed.set(log.here, log.ahead);
    const lines = log.veiled ? past : [...past, ...this.#lineFrom(log.here)];
    const first = Math.max(0, past.length - this.#reach);
    const last = past.length + this.#reach;
    const more = (/** @type {string} */ word) =>
      localButton(painter.word(word), () => {
        this.#reach *= 4;
        painter.paint();
      });
    /**
     * @param {number} id
     * @param {string} state
     * @param {import("../dom.js").Maybe[]} content
     */
    const row = (id, state, ...content) =>
      h(
        "div.line",
        {
          key: id,
          role: "option",
          tabindex: id === log.here ? 0 : -1,
          "aria-selected": id === log.here,
          "data-state": state,
          onclick: (/** @type {Event} */ event) => painter.press({ intent: { type: "go", node: id } }, event),
        },
        content,
      );
    const rows = lines.slice(first, last).flatMap((line, index) => {
      const number = first + index + 1;
      const siblings = log.veiled ? [] : (this.#children.get(line.parent) ?? []);
      const comment = line.comment && h("em.comment", { dir: "auto" }, line.comment);
      const said = h(
        "span",
        {},
        proof.has(line) && h("b.proof", {}, painter.word("proof")),
        line.text,
        comment,
      );
      return [
        row(line.id, number > past.length ? "ahead" : "past", h("span.number", {}, String(number)), said),
        ...siblings
          .filter((other) => other !== line)
          .map((other) => row(other.id, "branch", this.#preview(painter, other, other === siblings[0]))),
      ];
    });
    return h(
      "div.log",
      { "data-needed": rows.length > Math.min(last, lines.length) - first || log.mending || undefined },
      first > 0 && more("earlier"),
      h(
        "div",
        { role: "listbox", "aria-label": painter.word("moves") },
        row(0, "past", h("span.number", {}), h("span", {}, painter.word("start"))),
        rows,
      ),
      last < lines.length && more("later"),
    );
  }

  /**
   * @param {Painter} painter
   * @param {LogLine} first
   * @param {boolean} main
   */
  #preview(painter, first, main) {
    const lines = [first, ...this.#lineFrom(first.id)];
    const shown = lines.slice(0, PREVIEW).map(({ short }) => short);
    const [listed, count] = [joined(painter, "list", shown), lines.length - PREVIEW];
    const moves = count > 0 ? painter.word("and_more", { moves: listed, count }) : listed;
    return painter.word(main ? "main_line" : "variation", { moves });
  }
}

/**
 * Scroll the log, and nothing else, to the current line.
 * @param {HTMLElement} root
 */
export function showCurrentLine(root) {
  const log = root.querySelector(".sampan-log");
  const line = /** @type {HTMLElement | null} */ (root.querySelector('.sampan-line[aria-selected="true"]'));
  if (!log || !line) return;
  const lowest = line.offsetTop + 2 * line.offsetHeight - log.clientHeight;
  log.scrollTop = Math.min(line.offsetTop, Math.max(log.scrollTop, lowest));
}
