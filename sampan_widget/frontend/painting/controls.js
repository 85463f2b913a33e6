// Buttons and fields. The kernel decides which there are; this only paints them.

import { h } from "../dom.js";
import { fieldKey } from "../input/drafts.js";
import { upload } from "../storage/transfer.js";
import { icon } from "./icons.js";
import { joined } from "./joining.js";

/**
 * @import { Painter } from "../interfaces"
 * @import { Control } from "../types"
 */

/** @param {Control} control */
export function isLive(control) {
  return Boolean(control.move || control.intent || control.why);
}

/**
 * The attributes that make any element act as this control.
 * @param {Painter} painter
 * @param {Control} control
 */
export function controlProps(painter, control) {
  return {
    type: "button",
    title: control.tip,
    "data-move": control.move,
    "data-legal": control.move ? control.legal : undefined,
    "aria-keyshortcuts": control.key,
    "aria-pressed": control.pressed,
    // Not `disabled`: that would drop the focus when Back reaches the start.
    "aria-disabled": control.disabled || (control.deliberate && painter.tapping) || undefined,
    onclick: (/** @type {Event} */ event) => painter.press(control, event),
  };
}

/** @param {Control} control */
export function badge({ badge }) {
  return badge && h("span.badge", { "data-tone": badge.tone, "aria-hidden": "true" }, badge.text);
}

/**
 * @param {Painter} painter
 * @param {Control} control
 */
export function paintControl(painter, control) {
  if (control.kind === "select") return select(control, (value) => painter.submit(control, value));
  if (control.kind === "upload") return uploadButton(painter, control);
  if (control.kind) return field(painter, control);
  return h(
    "button.button",
    {
      ...controlProps(painter, control),
      key: control.move ?? JSON.stringify(control.intent),
      "aria-label": control.badge && joined(painter, "list", [control.label, control.badge.spoken]),
      "data-primary": control.primary || undefined,
      "data-hint": control.legal,
    },
    control.pressed === undefined ? icon(control.icon) : h("span.tick", {}, control.pressed && icon("check")),
    h("span", {}, control.label),
    control.badge && " ",
    badge(control),
  );
}

/**
 * A button that the page handles by itself.
 * @param {string} label
 * @param {() => void} onclick
 */
export function localButton(label, onclick) {
  return h("button.button", { type: "button", key: label, onclick }, label);
}

/**
 * @param {Control} control
 * @param {(value: string) => void} choose
 */
export function select({ label, value, options = [] }, choose) {
  const onchange = (/** @type {Event} */ event) =>
    choose(/** @type {HTMLSelectElement} */ (event.target).value);
  return h(
    "label.choice",
    { key: label },
    h("span", {}, label),
    h(
      "select",
      { "aria-label": label, value, onchange },
      options.map(([value, text]) => h("option", { value }, text)),
    ),
  );
}

/**
 * `label` names the field, and `tip` its button.
 * @param {Painter} painter
 * @param {Control} control
 */
function field(painter, control) {
  const draft = painter.drafts.of(control);
  const props = {
    name: "entry",
    value: draft?.text ?? control.value ?? "",
    spellcheck: "false",
    maxlength: 2_000_001,
    "aria-invalid": draft?.refusal && true,
    oninput: (/** @type {Event} */ event) =>
      painter.drafts.set(control, /** @type {HTMLInputElement} */ (event.target).value),
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    painter.submit(control, String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("entry")));
  };
  return h(
    "form.field",
    { key: fieldKey(control), "data-kind": control.kind, "data-wide": control.wide, onsubmit },
    h(
      "label.choice",
      {},
      h("span", {}, control.label),
      control.kind === "text" ? h("textarea", { ...props, rows: 2 }) : h("input", props),
    ),
    h("button.button", { type: "submit" }, control.tip),
    draft?.refusal && h("div.refusal", {}, draft.refusal),
  );
}

/**
 * @param {Painter} painter
 * @param {Control} control
 */
function uploadButton(painter, control) {
  const onchange = async (/** @type {Event} */ event) => {
    const content = await upload(/** @type {HTMLInputElement} */ (event.target));
    if (content === null) painter.refuse(painter.word("bad_file"));
    else painter.submit(control, content);
  };
  return h("label.button", { key: "upload" }, control.label, h("input.file", { type: "file", onchange }));
}
