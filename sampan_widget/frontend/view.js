// One view of a table: it paints the latest scene, and reports clicks. It knows no rules.

import { h, patch } from "./dom.js";
import { Drafts } from "./drafts.js";
import { startDrag } from "./drag.js";
import { frame, SPEEDS } from "./frame.js";
import { arrange, toggleFull } from "./fullscreen.js";
import { KeptCopy } from "./kept.js";
import { controlFor, keepFocus, leave, onFocus, onKey, onPointer, restFocus } from "./keys.js";
import { Link } from "./link.js";
import { MoveLog, showCurrentLine } from "./log.js";
import { prepareFlights, shake } from "./motion.js";
import { Parcels } from "./parcels.js";
import { rescueRecord } from "./rescue.js";

/** @import { Control, Intent, Kit, Model, Reply, Scene } from "./types" */

/** The least time between the repaints that nobody clicked for, in milliseconds. */
const BREATH = 40;
/** The pause after which a tap is taken to be meant, and not a repeat of the last. */
const SECOND_THOUGHT = 1100;

export class TableView {
  root = document.createElement("div");
  log = new MoveLog();
  kept = new KeptCopy();
  speed = "normal";
  menu = "";
  refusal = "";
  drafts = new Drafts();
  parcels = new Parcels(() => this.paint());
  /** The course that this table is a step of, if any. @type {{ linkTo(rule: string): string } | null} */
  course = null;
  tapping = false;
  #tapTimer = 0;
  /** The head of a record of the game in `kept`. */
  #head = "";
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
    root.setAttribute("role", "group");
    root.dataset.lmSuppressShortcuts = "true";
    root.onkeydown = (event) => onKey(root, event, (key) => this.#shortcut(key, event));
    root.onfullscreenchange = () => this.paint(true);
    root.onpointerdown = (event) => {
      onPointer();
      startDrag(root, event, (place, index, to) => this.#send({ type: "drop", place, index, to }));
    };
    root.onclick = () => this.#tapped();
    root.addEventListener("focusin", onFocus);
    root.addEventListener("focusout", () => this.#sendDrafts());
    this.#art.setAttribute("class", "sampan-art");
    this.#art.setAttribute("aria-hidden", "true");
    this.#frame.className = "sampan-frame";
    root.append(this.#art, this.#frame);
    host.append(root);

    for (const [event, listener] of this.#listeners) model.on(event, listener);
    this.#resizing.observe(root);
    this.#onKit();
    this.#onScene();
    this.link.send({ type: "hello", serial: this.#scene.serial }, "chore");
  }

  close() {
    for (const [event, listener] of this.#listeners) this.#model.off(event, listener);
    clearTimeout(this.#timer);
    clearTimeout(this.#latePaint);
    clearTimeout(this.#tapTimer);
    cancelAnimationFrame(this.#nextFrame);
    this.#resizing.disconnect();
    this.link.close();
    this.root.remove();
  }

  #onKit = () => this.#useKit(this.#model.get("_kit"));

  /** @param {Kit} kit */
  #useKit(kit) {
    this.kit = kit;
    // The art is the package's own drawing, and holds no user's text.
    this.#art.innerHTML = `<defs>${this.kit.art.replaceAll("sw-", this.prefix)}</defs>`;
  }

  #onScene = () => {
    const scene = this.#model.get("_scene");
    if (scene.stamp !== this.#scene.stamp || scene.status !== this.#scene.status) this.refusal = "";
    if (scene.life !== this.#scene.life) this.log = new MoveLog();
    this.#scene = scene;
    const clicked = Boolean(this.link.pending);
    this.link.heardScene(scene);
    this.drafts.heard(scene);
    this.parcels.answered(scene.answered);
    if (this.kit !== this.#model.get("_kit") && !fits(this.kit, scene)) this.#onKit();
    if (!fits(this.kit, scene)) this.link.send({ type: "resend_kit" }, "chore");
    if (scene.log && !this.log.update(scene.log)) this.link.send({ type: "lines" }, "chore");
    if (this.kept.update(scene)) this.#head = scene.log?.rescue ?? "";
    else this.link.send({ type: "recall" }, "chore");
    // A loop in a cell can send scenes faster than they can be seen, so some are passed over.
    if (!clicked && performance.now() - this.#paintedAt < BREATH) {
      this.#latePaint ||= setTimeout(() => this.paint(), BREATH);
    } else this.paint();
    this.#schedule();
  };

  /** @param {Reply} reply */
  #onReply = (reply) => {
    if (!reply.to?.startsWith(this.link.name)) return;
    const troubled = this.link.trouble;
    this.link.heardReply(reply.to);
    if (reply.type === "parcel") this.parcels.arrived(reply);
    else if (reply.type === "kit") this.#useKit(reply.kit);
    else if (reply.type === "lines") this.log.replace(reply.edition, reply.lines);
    else {
      if (reply.type === "kept") {
        this.kept.replace(reply);
        this.#head = this.#scene.log?.rescue ?? "";
      }
      if (!troubled) return;
    }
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
      else this.link.send(timer.intent, "timer");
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
    root.setAttribute("aria-label", this.word("table", { title: scene.title }));
    root.dataset.serial = String(scene.serial);
    root.dataset.over = String(Boolean(scene.banner));
    root.dataset.solved = String(Boolean(scene.solved));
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
    if (control.disabled || (control.deliberate && this.tapping) || target.dataset.dropped) return;
    // A card that is only being picked, as in an exercise, need not wait for the last answer.
    if (control.move && control.pressed === undefined && this.link.pending) return;
    if (control.why) {
      this.refuse(control.why);
      shake(target);
    } else if (control.move) {
      if (control.instant && control.card) this.#setOff = control.card;
      this.#send({ type: "move", move: control.move });
    } else if (control.intent) {
      const id = this.#send(control.intent);
      if (control.copies) this.parcels.expect(id);
    }
  }

  #tapped() {
    clearTimeout(this.#tapTimer);
    this.tapping = true;
    const guarding = () => this.#scene.actions?.some((action) => action.deliberate);
    if (guarding()) this.paint();
    this.#tapTimer = setTimeout(() => {
      this.tapping = false;
      if (guarding()) this.paint();
    }, SECOND_THOUGHT);
  }

  /** What to offer when the kernel has gone. */
  get rescue() {
    const game = /** @type {import("./rescue.js").KeptGame | undefined} */ (this.kept.data.now);
    return this.#scene.rescue ?? (this.#head && game ? rescueRecord(this.#head, game) : "");
  }

  /**
   * @param {Control} control
   * @param {string} value
   */
  submit(control, value) {
    if (!control.intent) return;
    const typed = control.kind === "line" || control.kind === "text";
    if (typed) this.drafts.set(control, value, "being sent");
    else control.value = value;
    const id = this.#send({ ...control.intent, value });
    if (typed) this.drafts.set(control, value, id);
  }

  /**
   * @param {string} key
   * @param {Event} event
   */
  #shortcut(key, event) {
    const control = controlFor(this.#scene, key);
    if (control) {
      restFocus(this.root);
      this.press(control, event);
    } else if (key === "f") toggleFull(this.root);
    else if (key === "escape" && this.menu) this.openMenu("");
    else if (key === "escape") leave(this.root);
    return Boolean(control) || key === "f";
  }

  /** @param {Intent} intent */
  #send(intent) {
    this.refusal = "";
    clearTimeout(this.#timer);
    this.#sendDrafts();
    const id = this.link.send(intent, "click");
    this.paint();
    return id;
  }

  #sendDrafts() {
    for (const { control, text } of this.drafts.unsent())
      if (control.intent)
        this.drafts.set(control, text, this.link.send({ ...control.intent, value: text }, "typed"));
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
    this.#sendDrafts();
    this.menu = label;
    this.paint(true);
  }
}

/**
 * @param {Kit} kit
 * @param {Scene} scene
 */
function fits(kit, scene) {
  return kit.faces === scene.faces && kit.hund === scene.hund;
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
