// A lesson's finish: the rules that the learner has mastered, and the code that hands them in.

import { build } from "../dom.js";
import { icon } from "../painting/icons.js";
import { copy } from "../storage/transfer.js";
import { button, element, fill } from "./elements.js";
import { handInQr } from "./links.js";
import { plan, region, word } from "./plan.js";
import { LONGEST_NAME, ruleKey } from "./progress.js";
import { codeOf } from "./progress_code.js";

const STEPS = plan.steps.filter(({ optional }) => !optional);

export class Finish {
  /** The name on the code. It is not saved, as the next pupil may sit down at the same page. */
  #name = "";
  #typed;
  #said = "";
  #progress;

  /** @param {import("./progress.js").Progress} progress */
  constructor(progress) {
    this.#progress = progress;
    this.#typed = progress.name;
  }

  paint() {
    const text = document.querySelector(".course-step[data-finish] > .course-text");
    if (!text) return;
    const place = text.querySelector(".course-finish") ?? text.appendChild(build(element("div.finish")));
    const { done, count } = this.#progress.score(plan);
    const rules = this.#rules();
    const weak = rules.some(({ state }) => state === "weak");
    const verdict = done < count ? "unfinished" : weak ? "to_polish" : "finished";
    fill(
      place,
      element(
        "div.verdict",
        { "data-whole": done === count },
        element("span.medal", { "aria-hidden": "true" }),
        element(
          "p",
          {},
          element("b", {}, word(verdict, { lesson: plan.title })),
          word("ticks", { done, count }),
        ),
      ),
      element("ul.list", { "aria-label": word("your_rules") }, rules.map(ruleLine)),
      done > 0 && (this.#name ? this.#code(rules) : this.#nameForm()),
    );
  }

  /** A step's tick masters its rule, until a quiz says otherwise. */
  #rules() {
    return STEPS.flatMap((step) =>
      step.rules.map((rule) => {
        const key = ruleKey(`${plan.game} ${rule}`);
        const mastered = this.#progress.rule(key) ?? (this.#progress.isTicked(step) || undefined);
        const state = mastered === undefined ? "to_do" : mastered ? "mastered" : "weak";
        return { key, state, slug: step.slug, title: plan.rule_titles[rule] ?? step.title };
      }),
    );
  }

  #nameForm() {
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      const name = this.#typed.trim().replace(/\s+/g, " ");
      if (/\p{L}/u.test(name)) this.#sign(name);
      else this.#say("no_name");
    };
    const oninput = (/** @type {Event} */ { target }) => {
      this.#typed = /** @type {HTMLInputElement} */ (target).value;
    };
    const field = { value: this.#typed, oninput, maxlength: LONGEST_NAME, autocomplete: "off" };
    return element(
      "form.hand-in",
      { onsubmit },
      element("h3", {}, word("hand_in")),
      element(
        "div.row",
        {},
        element("label", {}, word("your_name"), element("input", field)),
        element("button.button", {}, word("get_code")),
        element("p.said", { role: "status" }, this.#said),
      ),
    );
  }

  /** @param {{ key: string, state: string }[]} rules */
  #code(rules) {
    const keys = (/** @type {string} */ wanted) =>
      rules.filter(({ state }) => state === wanted).map(({ key }) => key);
    const ticks = STEPS.filter((step) => step.task && this.#progress.isTicked(step)).map(({ key }) => key);
    const code = codeOf(ticks, keys("mastered"), keys("weak"));
    const give = async () =>
      this.#say((await copy(Promise.resolve(`${this.#name} ${code}`))) ? "copied" : "copy_by_hand");
    return element(
      "div.hand-in",
      { tabindex: -1 },
      element("h3", {}, word("show_code")),
      handInQr(this.#name, code, word("qr_code")),
      element("p.ticket", { translate: "no" }, element("bdi", {}, this.#name), ` ${code}`),
      element(
        "div.row",
        {},
        button(word("copy"), give),
        button(word("change_name"), () => this.#sign("")),
        element("p.said", { role: "status" }, this.#said),
      ),
    );
  }

  /** @param {string} name */
  #sign(name) {
    this.#name = name;
    this.#say("");
    const box = region("hand-in");
    (box.querySelector("input") ?? box).focus({ preventScroll: true });
    box.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} key */
  #say(key) {
    this.#said = key && word(key);
    this.paint();
  }
}

/** @param {{ state: string, slug: string, title: string }} rule */
function ruleLine({ state, slug, title }) {
  const mark = element(
    "span.mark",
    {
      role: "img",
      "aria-label": word(`rule_${state}`),
      "data-task": true,
      "data-state": state === "mastered" ? "done" : state,
    },
    state === "mastered" ? icon("check") : state === "weak" && "!",
  );
  return element("li", {}, element("a", { href: `#${slug}` }, mark, title));
}
