// One view of a table: it paints the latest scene, and reports clicks. It knows no rules.

import { h, patch } from "./dom.js";
import { startDrag } from "./drag.js";
import { frame, SPEEDS } from "./frame.js";
import { arrange, toggleFull } from "./fullscreen.js";
import { KeptCopy } from "./kept.js";
import { controlFor, keepFocus, onKey } from "./keys.js";
import { Link } from "./link.js";
import { MoveLog, showCurrentLine } from "./log.js";
import { prepareFlights, shake } from "./motion.js";
import { copy, download } from "./transfer.js";

/** @import { Control, Intent, Model, Parcel, Reply, Scene } from "./types" */

/** The least time between the repaints that nobody clicked for, in milliseconds. */
const BREATH = 40;

export class TableView {
  root = document.createElement("div");
  log = new MoveLog();
  kept = new KeptCopy();
  speed = "normal";
  menu = "";
  refusal = "";
  /** @type {{ text: string, copied: boolean } | null} */
  parcel = null;
  #art = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  #frame = document.createElement("div");
  #resizing = new ResizeObserver(() => this.#resized());
  #width = 0;
  #timer = 0;
  #nextFrame = 0;
  #latePaint = 0;
  #paintedAt = -BREATH;
  /** A card that has set off for the pile before the kernel has answered. */
  #setOff = "";
  #model;
  #scene;
  #painted;

  /**
   * @param {Model} model
   * @param {HTMLElement} host
   */
  constructor(model, host) {
    this.#model = model;
    this.#scene = this.#painted = model.get("_scene");
    this.kit = model.get("_kit");
    this.link = new Link(model, () => this.paint());
    this.prefix = `sw${this.link.name}-`;

    const { root } = this;
    root.className = "sampan-table";
    root.tabIndex = -1;
    root.role = "group";
    root.dataset.lmSuppressShortcuts = "true";
    root.onkeydown = (event) => onKey(event, (key) => this.#shortcut(key, event));
    root.onfullscreenchange = () => this.paint(true);
    root.onpointerdown = (event) =>
      startDrag(root, event, (place, index, to) => this.#send({ type: "drop", place, index, to }));
    this.#art.setAttribute("class", "sampan-art");
    this.#art.setAttribute("aria-hidden", "true");
    this.#frame.className = "sampan-frame";
    root.append(this.#art, this.#frame);
    host.append(root);

    for (const [event, listener] of this.#listeners) model.on(event, listener);
    this.#resizing.observe(root);
    this.#onKit();
    this.#onScene();
  }

  close() {
    for (const [event, listener] of this.#listeners) this.#model.off(event, listener);
    clearTimeout(this.#timer);
    clearTimeout(this.#latePaint);
    cancelAnimationFrame(this.#nextFrame);
    this.#resizing.disconnect();
    this.link.close();
    this.root.remove();
  }

  #onKit = () => {
    this.kit = this.#model.get("_kit");
    // The art is the package's own drawing, and holds no user's text.
    this.#art.innerHTML = `<defs>${this.kit.art.replaceAll("sw-", this.prefix)}</defs>`;
  };

  #onScene = () => {
    const scene = this.#model.get("_scene");
    if (scene.stamp !== this.#scene.stamp || scene.status !== this.#scene.status) this.refusal = "";
    if (scene.life !== this.#scene.life) this.log = new MoveLog();
    this.#scene = scene;
    this.kit = this.#model.get("_kit");
    const clicked = Boolean(this.link.pending);
    this.link.heard(scene);
    if (scene.log && !this.log.update(scene.log)) this.link.send({ type: "lines" }, false);
    if (!this.kept.update(scene)) this.link.send({ type: "recall" }, false);
    // A loop in a cell can send scenes faster than they can be seen, so some are passed over.
    if (!clicked && performance.now() - this.#paintedAt < BREATH) {
      this.#latePaint ||= setTimeout(() => this.paint(), BREATH);
    } else this.paint();
    this.#schedule();
  };

  /** @param {Reply} reply */
  #onReply = (reply) => {
    if (!reply.to?.startsWith(this.link.name)) return;
    this.link.heard();
    if (reply.type === "parcel") this.deliver(reply);
    else if (reply.type === "kept") this.kept.replace(reply);
    else this.log.replace(reply.edition, reply.lines);
    this.paint();
    showCurrentLine(this.root);
  };

  /** @type {[string, (reply: Reply) => void][]} */
  #listeners = [
    ["change:_kit", this.#onKit],
    ["change:_scene", this.#onScene],
    ["msg:custom", this.#onReply],
  ];

  /** The page is the kernel's clock, so bots move only while somebody can watch. */
  #schedule() {
    clearTimeout(this.#timer);
    const { timer } = this.#scene;
    if (!timer || this.link.pending) return;
    this.#timer = setTimeout(() => {
      // A move would bring a fresh comment field, and take away what is being typed.
      if (this.root.querySelector("textarea:focus:not([readonly])")) this.#schedule();
      else this.link.send(timer.intent, false);
    }, timer.beats * SPEEDS[this.speed]);
  }

  #resized() {
    const width = this.root.clientWidth;
    if (width === this.#width) return;
    this.#width = width;
    // Changing a size inside the observer's own callback would make the browser report a loop.
    this.#nextFrame = requestAnimationFrame(() => {
      arrange(this.root, true);
      showCurrentLine(this.root);
      this.root.dataset.ready = "true";
    });
  }

  /** @param {boolean} [afresh] */
  paint(afresh = false) {
    const { root, link } = this;
    clearTimeout(this.#latePaint);
    this.#latePaint = 0;
    if (!link.pending || link.trouble) this.#setOff = "";
    const before = this.#painted;
    const scene = this.#setOff ? withCardLaid(this.#scene, this.#setOff) : this.#scene;
    const sameGame = scene.title === before.title && scene.subtitle === before.subtitle;
    const duration = Math.max(160, Math.min(450, SPEEDS[this.speed]));
    const fly = prepareFlights(this, root, sameGame ? before : scene, scene, duration);
    const refocus = keepFocus(root);
    this.#painted = scene;
    root.ariaLabel = this.word("table", { title: scene.title });
    root.dataset.serial = String(scene.serial);
    root.dataset.over = String(Boolean(scene.banner));
    root.dataset.pending = String(Boolean(link.pending));
    patch(this.#frame, h("div", {}, frame(this, scene)).children);
    arrange(root, afresh || !sameGame);
    fly();
    refocus();
    if (scene.log?.here !== before.log?.here) showCurrentLine(root);
    this.#paintedAt = performance.now();
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} [details]
   */
  word(key, details = {}) {
    return this.kit.words[key].replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
  }

  /**
   * @param {Control} control
   * @param {Event} event
   */
  press(control, event) {
    const target = /** @type {HTMLElement} */ (event.currentTarget);
    // After the first click of a double click, another card or button has slid under the pointer.
    const doubled = event instanceof MouseEvent && event.detail > 1;
    const outdated = this.#painted.stamp !== this.#scene.stamp;
    if ((doubled || outdated) && target.closest(".sampan-felt")) return;
    if (control.disabled || target.dataset.dropped) return;
    // A card that is only being picked, as in an exercise, need not wait for the last answer.
    if (control.move && control.pressed === undefined && this.link.pending) return;
    if (control.why) {
      this.refuse(control.why);
      shake(target);
    } else if (control.move) {
      if (control.instant && control.card) this.#setOff = control.card;
      this.#send({ type: "move", move: control.move });
    } else if (control.intent) this.#send(control.intent);
  }

  /**
   * @param {Control} control
   * @param {string} value
   */
  submit(control, value) {
    if (!control.intent) return;
    control.value = value;
    this.#send({ ...control.intent, value });
  }

  /**
   * @param {string} key
   * @param {Event} event
   */
  #shortcut(key, event) {
    const control = controlFor(this.#scene, key);
    if (control) this.press(control, event);
    else if (key === "f") toggleFull(this.root);
    else if (key === "escape") this.openMenu("");
    return Boolean(control) || key === "f";
  }

  /** @param {Intent} intent */
  #send(intent) {
    this.refusal = "";
    clearTimeout(this.#timer);
    this.link.send(intent);
    this.paint();
  }

  /** @param {string} why */
  refuse(why) {
    this.refusal = why;
    this.paint();
  }

  /** @param {string} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.paint();
    this.#schedule();
  }

  /** @param {string} label */
  openMenu(label) {
    this.menu = label;
    this.paint(true);
  }

  /** @param {Omit<Parcel, "type">} parcel */
  async deliver({ text, filename }) {
    if (filename) return download(text, filename);
    this.parcel = { text, copied: await copy(text) };
    this.paint();
  }

  closeParcel() {
    this.parcel = null;
    this.paint();
  }
}

/**
 * The scene with a card moved to the pile, as the kernel said it may be.
 * @param {Scene} scene
 * @param {string} card
 * @returns {Scene}
 */
function withCardLaid(scene, card) {
  const seats = scene.seats.map((seat) => {
    const index = seat.cards?.findIndex((each) => each.instant && each.card === card) ?? -1;
    if (!seat.cards || index < 0) return seat;
    return { ...seat, count: seat.count - 1, cards: seat.cards.filter((_, place) => place !== index) };
  });
  return { ...scene, seats, pile: [...scene.pile, card] };
}
