/** @type {import("./types").Plan} */
export const plan = JSON.parse(document.getElementById("sampan-plan")?.textContent ?? "");

/**
 * @param {string} key
 * @param {Record<string, string | number>} [details]
 */
export function word(key, details = {}) {
  return plan.words[key].replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
}

/**
 * @param {import("./types").Outline} lesson
 * @param {string | undefined} address
 */
export function stepAt({ steps }, address = "") {
  return steps.find(({ slug }) => slug === address) ?? steps.find((step) => step.old_slugs.includes(address));
}

/** @param {string} name a part of the page, by its class without the prefix */
export function region(name) {
  return /** @type {HTMLElement} */ (document.querySelector(`.course-${name}`));
}
