// Describe elements, then change only what differs, so that focus and running animations survive a repaint.

/**
 * @typedef {Record<string, unknown>} Props
 * @typedef {{ tag: string, props: Props, children: Child[] }} Described
 * @typedef {Described | string} Child
 * @typedef {Child | false | null | undefined | 0} Maybe
 */

const SVG_TAGS = new Set(["svg", "use", "path"]);

/** @type {WeakMap<Node, { key: string, props: Props }>} */
const painted = new WeakMap();

/**
 * @param {string} selector a tag and one class, as in "div.hand"; the class gets our prefix
 * @param {Props} props attributes, `on…` handlers, and a `key` that follows an element as it moves
 * @param {(Maybe | Maybe[])[]} children strings are always text, never markup
 * @returns {Described}
 */
export function h(selector, props = {}, ...children) {
  const [tag, name] = selector.split(".");
  return {
    tag,
    props: name ? { class: `sampan-${name}`, ...props } : props,
    children: /** @type {Child[]} */ (children.flat().filter(Boolean)),
  };
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const old = new Map([...parent.childNodes].map((node) => [painted.get(node)?.key, node]));
  /** @type {Map<string, number>} */
  const seen = new Map();
  const nodes = children.map((child) => {
    const kind = typeof child === "string" ? "" : `${child.tag}.${child.props.class}.${child.props.key}`;
    const nth = seen.get(kind) ?? 0;
    seen.set(kind, nth + 1);
    const key = `${kind}#${nth}`;
    const node = old.get(key) ?? create(child);
    old.delete(key);
    update(node, child, key);
    return node;
  });
  for (const node of old.values()) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Child} child */
export function build(child) {
  const node = create(child);
  update(node, child, "");
  return /** @type {HTMLElement} */ (node);
}

/** @param {Child} child */
function create(child) {
  if (typeof child === "string") return document.createTextNode(child);
  if (SVG_TAGS.has(child.tag)) return document.createElementNS("http://www.w3.org/2000/svg", child.tag);
  const element = document.createElement(child.tag);
  // JupyterLab takes keys from a focused element unless the element itself says no.
  if (element.tabIndex >= 0 || "tabindex" in child.props) element.dataset.lmSuppressShortcuts = "true";
  return element;
}

/**
 * @param {Node} node
 * @param {Child} child
 * @param {string} key
 */
function update(node, child, key) {
  const before = painted.get(node)?.props ?? {};
  painted.set(node, { key, props: typeof child === "string" ? {} : child.props });
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return;
  }
  const element = /** @type {Element} */ (node);
  patch(element, child.children);
  for (const name of Object.keys({ ...before, ...child.props })) {
    const value = child.props[name];
    const now = name === "value" && child.tag !== "option" ? Reflect.get(element, name) : before[name];
    if (name === "key" || value === now) continue;
    if (name.startsWith("on") || name === "value") Reflect.set(element, name, value ?? "");
    else if (value === undefined || value === null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}
