// Small pieces of the course's pages.

import { build, h, patch } from "../dom.js";
import { icon } from "../painting/icons.js";

/** @import { Maybe, Props } from "../dom.js" */

/**
 * Like `h`, with the course's prefix on the class.
 * @param {string} selector
 * @param {Props} props
 * @param {(Maybe | Maybe[])[]} children
 */
export function element(selector, props = {}, ...children) {
  const [tag, name] = selector.split(".");
  return h(tag, name ? { class: `course-${name}`, ...props } : props, ...children);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Props} [props]
 */
export function button(label, onclick, props = {}) {
  return element("button.button", { type: "button", key: label, onclick, ...props }, label);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {Props} props a link if they have `href`
 */
export function iconButton(name, label, props) {
  const tag = props.href ? "a" : "button";
  return element(`${tag}.button`, { key: name, "aria-label": label, title: label, ...props }, icon(name));
}

/**
 * @param {Element} place
 * @param {(Maybe | Maybe[])[]} children
 */
export function fill(place, ...children) {
  patch(place, h("div", {}, ...children).children);
}

/** @param {string} label */
export function newDialog(label) {
  const dialog = /** @type {HTMLDialogElement} */ (build(element("dialog.dialog", { "aria-label": label })));
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  return dialog;
}
