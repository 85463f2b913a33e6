// The panel with the log, the notes, a vote and any menu that is always open, and where it goes.

import { h } from "../dom.js";
import { icon } from "./icons.js";
import { paintMenu } from "./menu.js";
import { paintNotes } from "./notes.js";
import { paintPoll } from "./poll.js";

/**
 * @import { Scene } from "../types"
 * @import { TableView } from "../view.js"
 * @typedef {"" | "poll" | "settings" | "figures" | "notes" | "log"} Kind the weightiest thing in it
 */

/** The least width of a table that has the panel beside the felt: of a fixed height, and in a notebook. */
const ROOM_WHEN_FITTED = 680;
const ROOM_IN_NOTEBOOK = 860;
/** More than these, as in a quiz's result, need the room that figures get. */
const FEW_NOTES = 4;

export class SidePanel {
  /** @type {Kind} */
  kind = "";
  /** A sheet lies over the lesson's text, where it takes no room from the cards. */
  place = /** @type {"" | "column" | "below" | "sheet" | "folded"} */ ("");
  #unfolded = false;
  #hasLog = false;
  #folds = false;
  #view;

  /** @param {TableView} view */
  constructor(view) {
    this.#view = view;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} fitted
   */
  update(scene, fitted) {
    const { course, root, touched } = this.#view;
    this.#hasLog = Boolean(scene.log && !scene.log.hidden && (!fitted || course || scene.log.mending));
    const kind = kindOf(scene) || (this.#hasLog ? "log" : "");
    // Notes that are there from the start would hide a text that nobody has read yet.
    if (kind !== this.kind) this.#unfolded = kind !== "log" && (touched || kind === "settings");
    this.kind = kind;
    const wide = root.clientWidth >= (fitted ? ROOM_WHEN_FITTED : ROOM_IN_NOTEBOOK);
    const onlyWords = kind === "notes" && !this.#hasLog;
    if (!kind) this.place = "";
    else if (isAlone(scene)) this.place = "column";
    else if (fitted && course?.hasText && (onlyWords || !wide))
      this.place = this.#unfolded ? "sheet" : "folded";
    else if (fitted && !wide && kind === "log" && scene.log?.mending)
      this.place = this.#unfolded ? "below" : "folded";
    else this.place = wide ? "column" : "below";
    this.#folds =
      this.place === "sheet" ||
      this.place === "folded" ||
      (this.place === "below" && fitted && kind === "log" && Boolean(scene.log?.mending));
  }

  /** @param {Scene} scene */
  paint({ poll, notes = [], log, menus = [] }) {
    const view = this.#view;
    const settings = menus.filter((menu) => menu.open);
    const painted = (/** @type {boolean} */ leading) =>
      settings.filter((menu) => Boolean(menu.leading) === leading).map((menu) => paintMenu(view, menu));
    return (
      this.kind &&
      h(
        "div.side",
        { "data-leading": settings.some((menu) => menu.leading) || undefined },
        painted(true),
        poll && paintPoll(view, poll),
        notes.length > 0 && paintNotes(view, notes),
        painted(false),
        this.#hasLog && log && view.cache.log.paint(view, log),
      )
    );
  }

  /** The button that swaps the sheet and the lesson's text. */
  toggle() {
    if (!this.#folds) return null;
    const onclick = () => {
      this.#unfolded = !this.#unfolded;
      this.#view.paint();
    };
    const label = this.#view.word(this.kind === "log" ? "moves" : "notes");
    const props = { key: "panel", type: "button", "aria-expanded": this.#unfolded, onclick };
    return h("button.button", { ...props, "data-panel-toggle": true }, icon("list"), h("span", {}, label));
  }
}

/**
 * Whether there is nothing to show but the panel, as when a link or the first codes are still to be pasted.
 * @param {Scene} scene
 */
export function isAlone({ grid, seats, trays, menus, list_games }) {
  const empty = grid ? !grid.rows.length : !seats.length && !trays?.length;
  return empty && Boolean(list_games || menus?.some((menu) => menu.open));
}

/**
 * @param {Scene} scene
 * @returns {Kind}
 */
function kindOf({ poll, menus, notes = [], grid }) {
  if (poll) return "poll";
  if (menus?.some((menu) => menu.open)) return "settings";
  if (notes.some((note) => grid || note.bar || note.table || note.graph || "busy" in note)) return "figures";
  return notes.length > FEW_NOTES ? "figures" : notes.length ? "notes" : "";
}
