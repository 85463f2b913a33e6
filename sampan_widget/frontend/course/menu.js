// The learner's menu: who is learning, carrying progress elsewhere, and erasing it.

import { copy } from "../storage/transfer.js";
import { button, element, fill, newDialog } from "./elements.js";
import { switchLanguage } from "./language.js";
import { linkInAddress } from "./links.js";
import { plan, word } from "./plan.js";
import { LONGEST_NAME } from "./progress.js";
import { importCode, writeCode } from "./progress_code.js";
import { isDark, toggleTheme } from "./theme.js";

/** @import { Course } from "./course.js" */

/** @param {Course} course */
export function openMenu(course) {
  const { progress } = course;
  const dialog = newDialog(word("menu"));
  /** What each part of the menu last had to say. @type {Record<string, string>} */
  let said = {};
  let erasing = false;

  /** @type {(place: string, key: string) => void} */
  const say = (place, key) => {
    said = { [place]: word(key) };
    course.paint();
    paint();
  };
  const restartAs = (/** @type {string} */ id) => {
    progress.switchTo(id);
    startAfresh(course);
  };
  const add = (/** @type {string} */ typed) => {
    const name = typed.trim().replace(/\s+/g, " ");
    const taken = progress
      .learners()
      .some((other) => (other.name || word("me")).toLowerCase() === name.toLowerCase());
    if (name && !taken) restartAs(progress.addLearner(name));
    else say("new_name", name ? "same_name" : "no_name");
  };
  const give = async (/** @type {string} */ text) =>
    say("carry", (await copy(Promise.resolve(text))) ? "copied" : "copy_by_hand");
  /** @type {(name: string, submit: string, longest: number, take: (typed: string) => void) => import("../dom.js").Child} */
  const form = (name, submit, maxlength, take) => {
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      take(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("entry")));
    };
    return element(
      "form.row",
      { key: name, onsubmit },
      element("label", {}, word(name), element("input", { name: "entry", maxlength, autocomplete: "off" })),
      element("button.button", {}, word(submit)),
      element("p.said", { role: "status" }, said[name]),
    );
  };
  const erasingRow = () => {
    const ask = (/** @type {boolean} */ now) => () => {
      erasing = now;
      paint();
    };
    const erase = () => {
      progress.erase();
      startAfresh(course);
    };
    if (!erasing) return element("div.row", {}, button(word("erase"), ask(true)));
    // "No" takes the place of the button that was pressed, so a double tap erases nothing.
    const question = element(
      "p.said",
      { role: "alert" },
      word("erase_ask", { name: progress.name || word("me") }),
    );
    return element(
      "div.row",
      {},
      button(word("erase_no"), ask(false), { key: word("erase") }),
      question,
      button(word("erase_yes"), erase),
    );
  };

  function paint() {
    const code = writeCode(progress);
    const learners = progress.learners().map(({ id, name }) =>
      button(name || word("me"), () => (id === progress.learner ? dialog.close() : restartAs(id)), {
        key: id,
        "aria-pressed": id === progress.learner,
      }),
    );
    const theme = () => {
      toggleTheme(progress.store);
      paint();
    };
    const printLesson = () => {
      dialog.close();
      print();
    };
    fill(
      dialog,
      element(
        "div.row",
        { "data-head": true },
        element("h2", {}, word("who")),
        button(word("close"), () => dialog.close()),
      ),
      element("p", {}, word("who_help")),
      element("div.row", {}, learners),
      form("new_name", "add", LONGEST_NAME, add),
      element("h2", {}, word("page")),
      plan.languages.length > 1 && element("div.row", {}, plan.languages.map(languageButton)),
      element(
        "div.row",
        {},
        button(word("print"), printLesson),
        button(word(isDark() ? "light" : "dark"), theme, { key: "theme" }),
        element("span", { onclick: paint }, course.sound?.button("sounds", { labelled: true })),
      ),
      element("h2", {}, word("carry")),
      element("p", {}, word("carry_help")),
      element(
        "div.row",
        {},
        element("label", {}, word("your_code"), element("input", { readonly: "", value: code })),
        button(word("copy_code"), () => give(code)),
        button(word("copy_link"), () => give(linkWith(code))),
        element("p.said", { role: "status" }, said.carry),
      ),
      form("bring", "bring_it", 5000, (typed) => say("bring", importCode(progress, typed))),
      erasingRow(),
    );
  }
  paint();
  dialog.showModal();
}

/** @param {{ code: string, name: string }} language */
function languageButton({ code, name }) {
  return button(name, () => switchLanguage(code), { lang: code, "aria-pressed": code === plan.language });
}

/**
 * The address has no query, where a server's token would be.
 * @param {string} code
 */
export function linkWith(code) {
  const hash = `#progress=${code}`;
  return plan.launch ? plan.launch + encodeURIComponent(hash) : location.origin + location.pathname + hash;
}

/**
 * Another learner starts where they left off, and not where this one is, unless they came by a link.
 * @param {Course} course
 */
function startAfresh({ offered }) {
  const link = linkInAddress() ? location.hash : offered;
  history.replaceState(null, "", location.pathname + location.search + link);
  location.reload();
}

/**
 * A link may be opened on a tablet where somebody else is learning, so it asks.
 * @param {Course} course
 * @param {string} code
 */
export function offerCode(course, code) {
  const { progress } = course;
  if (code === writeCode(progress)) return;
  course.offered = `#progress=${code}`;
  const dialog = newDialog(word("carry"));
  const accept = () => {
    const result = importCode(progress, code);
    course.offered = "";
    course.paint();
    if (result === "brought") dialog.close();
    else
      fill(
        dialog,
        element("p", {}, word(result)),
        button(word("ok"), () => dialog.close()),
      );
  };
  fill(
    dialog,
    element("p", {}, word("bring_ask", { name: progress.name || word("me") })),
    element(
      "div.row",
      {},
      button(word("bring_yes"), accept, { "data-lit": true }),
      button(word("bring_no"), () => dialog.close()),
    ),
  );
  dialog.showModal();
}
