// One view of a table: it paints the latest scene, and reports clicks. It knows no rules.

import { h, patch } from "./dom.js";
import { Connection } from "./hosts/connection.js";
import { NotebookStep } from "./hosts/notebook_step.js";
import { Drafts } from "./input/drafts.js";
import { startDrag } from "./input/drag.js";
import { EarlyTaps } from "./input/early_taps.js";
import { controlFor, keepFocus, leave, onFocus, onKey, onPointer, restFocus } from "./input/keys.js";
import { FeltPlacer } from "./layout/felt_placer.js";
import { isolateNames } from "./painting/bidi.js";
import { fitStatus, SPEEDS } from "./painting/dock.js";
import { frame } from "./painting/frame.js";
import { isFullscreen, toggleFullscreen } from "./painting/fullscreen.js";
import { showCurrentLine } from "./painting/log.js";
import { prepareFlights, shake } from "./painting/motion.js";
import { followSending } from "./painting/send_card.js";
import { isAlone, SidePanel } from "./painting/side_panel.js";
import { Sound } from "./sound/sound.js";
import { Exporter } from "./storage/export.js";
import { GameList } from "./storage/game_list.js";
import { SceneCache } from "./storage/scene_cache.js";
import { SetStorage } from "./storage/set_storage.js";
import { today } from "./today.js";

/**
 * @import { AddressedReply, Model } from "./interfaces"
 * @import { Control, Intent, Scene } from "./types"
 */

/** The least time between the repaints that nobody clicked for, in milliseconds. */
const REPAINT_GAP = 40;
const WHILE_PAUSED = 300;
/** The pause after which a tap is taken to be meant, and not a repeat of the last. */
const TAP_PAUSE = 1100;

export class TableView {
  root = document.createElement("div");
  speed = "normal";
  menu = "";
  /** The menus whose folded part is open. @type {Set<string>} */
  unfolded = new Set();
  /** The page's own answer to the last tap. @type {Pick<Control, "why" | "explanation"> | null} */
  refusal = null;
  explaining = false;
  /** Whether anybody has pressed anything yet. */
  touched = false;
  panel = new SidePanel(this);
  drafts = new Drafts();
  exporter = new Exporter(() => {
    this.paint();
    this.root.querySelector("[data-by-hand]")?.scrollIntoView({ block: "nearest" });
  });
  #sound = new Sound(
    (key) => this.word(key),
    () => this.paint(),
    this.root,
  );
  /** Its part in the course, if any. @type {import("./course/course_table.js").CourseTable | null} */
  course = null;
  /** In a tutorial's notebook, the step that it is. @type {NotebookStep | null} */
  #step = null;
  tapping = false;
  #tapTimer = 0;
  #games = new GameList((intent) => this.connection.send(intent, "typed"));
  #early = new EarlyTaps();
  #placer = new FeltPlacer();
  /** The id of the last intent that was sent from the open menu. */
  #fromMenu = "";
  /** @type {HTMLElement | null} */
  #lastPressed = null;
  #frame = document.createElement("div");
  #resizing = new ResizeObserver(() => this.#resized());
  #size = "";
  #logView = "";
  #timer = 0;
  #nextFrame = 0;
  #latePaint = 0;
  #paintedAt = -REPAINT_GAP;
  /** A card that has set off for the pile before the kernel has answered. */
  #optimisticCard = "";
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
    this.connection = new Connection(model, () => this.paint());
    this.prefix = `sw${this.connection.viewId}-`;
    this.cache = new SceneCache(this.connection, this.prefix, model.get("_kit"));
    this.setStorage = new SetStorage(this);

    const { root } = this;
    root.className = "sampan-table";
    root.tabIndex = -1;
    root.setAttribute("role", "group");
    root.dataset.lmSuppressShortcuts = "true";
    root.onkeydown = (event) => onKey(root, event, (key) => this.shortcut(key, event));
    root.onfullscreenchange = () => this.paint();
    root.onpointerdown = (event) => {
      onPointer();
      startDrag(root, event, (place, index, to) => this.send({ type: "drop", place, index, to }));
    };
    root.onclick = (event) => this.#tapped(event);
    root.addEventListener("focusin", onFocus);
    root.addEventListener("focusout", () => this.#sendDrafts());
    this.#frame.className = "sampan-frame";
    root.append(this.cache.art, this.#frame);
    host.append(root);

    for (const [event, listener] of this.#listeners) model.on(event, listener);
    this.#resizing.observe(root);
    addEventListener("beforeprint", this.layOutForPrint);
    this.#onScene();
    this.connection.send({ type: "hello", serial: this.#scene.serial }, "background");
  }

  get kit() {
    return this.cache.kit;
  }

  get waking() {
    return Boolean(this.#model.get("_waking"));
  }

  /** Python is starting, and the stored answers have run out. */
  get stalled() {
    return Boolean(this.#model.get("_stalled"));
  }

  /** Its own sound, unless the course has the buttons. */
  get ownSound() {
    return this.course?.sound ? null : this.#sound;
  }

  /** What saves its work as a step, in the course or in a notebook. */
  get #work() {
    return (this.course ?? this.#step)?.autosave;
  }

  /**
   * The JupyterLab extension calls this.
   * @param {{ key: string, task: boolean }} step
   */
  keepAsStep(step) {
    this.#step ??= new NotebookStep(this, step);
  }

  close() {
    this.#step?.close();
    for (const [event, listener] of this.#listeners) this.#model.off(event, listener);
    clearTimeout(this.#timer);
    clearTimeout(this.#latePaint);
    clearTimeout(this.#tapTimer);
    cancelAnimationFrame(this.#nextFrame);
    this.#resizing.disconnect();
    removeEventListener("beforeprint", this.layOutForPrint);
    this.connection.close();
    this.setStorage.close();
    this.#sound.close();
    this.#games.close();
    this.root.remove();
  }

  #onScene = () => {
    const scene = this.#model.get("_scene");
    if (scene.stamp !== this.#scene.stamp || scene.status !== this.#scene.status) this.#forgetRefusal();
    if (scene.confirming && !this.#scene.confirming) this.menu = "";
    if (this.#fromMenu && scene.answered === this.#fromMenu) {
      if (!scene.refused) this.menu = "";
      this.#fromMenu = "";
    }
    followSending(this, scene, this.#scene);
    this.#scene = scene;
    const clicked = Boolean(this.connection.pending);
    this.connection.onScene(scene);
    this.drafts.onScene(scene);
    this.exporter.onAnswered(scene.answered);
    this.cache.onScene(scene, this.#model.get("_kit"));
    (this.course ?? this.#step)?.onScene(scene);
    this.setStorage.onScene(scene);
    this.#games.onScene(scene, this.#work);
    // A loop in a cell can send scenes faster than they can be seen, so some are passed over.
    if (!clicked && performance.now() - this.#paintedAt < REPAINT_GAP) {
      this.#latePaint ||= setTimeout(() => this.paint(), REPAINT_GAP);
    } else this.paint();
    // A tap that the page refuses by itself brings no scene, and must not hold up those behind it.
    while (!this.connection.pending) {
      const held = this.#early.next(scene);
      if (!held) break;
      this.#act(held, this.root);
    }
    this.#schedule();
  };

  /** @param {AddressedReply} reply */
  #onReply = (reply) => {
    if (!reply.to?.startsWith(this.connection.viewId)) return;
    const troubled = this.connection.trouble;
    this.connection.onReply(reply.to);
    if (reply.type === "parcel") this.exporter.onReply(reply);
    if (reply.type === "for_the_set") this.setStorage.post(reply.text);
    const changed = this.cache.onReply(reply, this.#scene);
    (this.course ?? this.#step)?.onScene(this.#scene);
    if (reply.type === "kept") this.setStorage.onScene(this.#scene);
    if (!changed && !troubled) return;
    this.paint();
    showCurrentLine(this.root);
  };

  /** @type {[string, (reply: AddressedReply) => void][]} */
  #listeners = [
    ["change:_scene", this.#onScene],
    ["change:_waking", () => this.paint()],
    ["msg:custom", this.#onReply],
  ];

  /** The page is the kernel's clock, so bots move only while somebody can watch. */
  #schedule(least = 0) {
    clearTimeout(this.#timer);
    const { timer } = this.#scene;
    if (!timer || this.connection.pending || !this.#size) return;
    this.#timer = setTimeout(
      () => {
        // A move would bring a fresh comment field, and take away what is being typed.
        if (this.root.querySelector("textarea:focus:not([readonly])") || this.#work?.paused)
          this.#schedule(WHILE_PAUSED);
        else this.connection.send(timer.intent, "timer");
      },
      Math.max(least, timer.beats * SPEEDS[this.speed]),
    );
  }

  #resized() {
    const { root } = this;
    const wasHidden = !this.#size;
    const size = root.clientWidth ? `${root.clientWidth} ${this.#fitted ? root.clientHeight : ""}` : "";
    if (size === this.#size) return;
    this.#size = size;
    // A course, or the JupyterLab extension, takes up a table when it is first seen.
    if (wasHidden && !this.course)
      root.dispatchEvent(new CustomEvent("sampan-table", { bubbles: true, detail: this }));
    if (wasHidden || !size) this.#schedule();
    // Changing a size inside the observer's own callback would make the browser report a loop.
    this.#nextFrame = requestAnimationFrame(() => {
      this.paint();
      showCurrentLine(root);
      root.dataset.ready = "true";
    });
  }

  /** A course shows all its steps for printing, and there is no later frame in which to lay them out. */
  layOutForPrint = () => {
    if (this.root.closest("[data-printing]")) this.paint();
  };

  /** Whether the table has a fixed height to fill, as in a course. In a notebook it takes what it needs. */
  get #fitted() {
    return isFullscreen(this.root) || Boolean(this.course && !this.root.closest("[data-printing]"));
  }

  paint() {
    const { root, connection } = this;
    clearTimeout(this.#latePaint);
    this.#latePaint = 0;
    if (!connection.pending || connection.trouble) this.#optimisticCard = "";
    const before = this.#painted;
    const scene = this.#optimisticCard ? withCardLaid(this.#scene, this.#optimisticCard) : this.#scene;
    const sameGame = scene.title === before.title && scene.subtitle === before.subtitle;
    const duration = Math.max(160, Math.min(450, SPEEDS[this.speed]));
    const fly = prepareFlights(this, root, sameGame ? before : scene, scene, duration);
    const refocus = keepFocus(root);
    this.#painted = scene;
    root.setAttribute("aria-label", this.word("table", { title: scene.title }));
    root.dataset.serial = String(scene.serial);
    root.dataset.over = String(Boolean(scene.banner));
    root.dataset.solved = String(Boolean(scene.solved));
    root.dataset.waking = String(this.waking);
    root.dataset.pending = String(Boolean(connection.pending));
    root.dataset.moving = String(Boolean(scene.timer?.beats));
    root.dataset.resuming = String(
      Boolean(this.#work?.resuming || this.setStorage.isBehind) && !connection.trouble,
    );
    root.toggleAttribute("data-fitted", this.#fitted);
    root.toggleAttribute("data-reading", Boolean(scene.rule_card || scene.figures));
    this.panel.update(scene, this.#fitted);
    root.dataset.panel = this.panel.place;
    root.dataset.panelKind = this.panel.kind;
    root.toggleAttribute("data-panel-alone", isAlone(scene));
    this.course?.coverText(scene);
    this.course?.setTroubled(Boolean(connection.trouble));
    const names = [...scene.seats, ...(scene.grid?.rows ?? [])].map(({ name }) => name);
    patch(this.#frame, isolateNames(h("div", {}, frame(this, scene)).children, names));
    if (this.#fitted) fitStatus(root);
    this.#placer.place(root, scene);
    fly();
    refocus();
    (this.course?.sound ?? this.#sound).onPaint(root, before, scene);
    const isNewFault = this.touched && scene.tone === "bad" && scene.status !== before.status;
    if ((scene.confirming && !before.confirming) || isNewFault) this.#showStatus();
    // Notes that arrive take room from the log.
    const logView = `${scene.log?.here} ${scene.log?.edition} ${root.querySelector(".sampan-log")?.clientHeight}`;
    if (logView !== this.#logView) showCurrentLine(root);
    this.#logView = logView;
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
    const target = event.currentTarget instanceof HTMLElement ? event.currentTarget : this.root;
    // After the first click of a double click, another card or button has slid under the pointer.
    const doubled = event instanceof MouseEvent && event.detail > 1;
    const outdated = this.#painted.stamp !== this.#scene.stamp && !isStillOffered(control, this.#scene);
    const other = target !== this.#lastPressed && target.closest(".sampan-controls");
    if (((doubled || outdated) && target.closest(".sampan-felt, .sampan-actions")) || (doubled && other))
      return;
    this.#lastPressed = target;
    if (control.disabled || (control.deliberate && this.tapping) || target.dataset.dropped) return;
    if (this.waking && this.#early.holds(control, Boolean(this.connection.pending))) return;
    // A card that is only being picked, as in an exercise, need not wait for the last answer.
    if (control.move && control.pressed === undefined && this.connection.pending) return;
    this.#act(control, target);
  }

  /**
   * @param {Control} control
   * @param {HTMLElement} target
   */
  #act(control, target) {
    if (control.why) {
      this.refuse(control.why, control.explanation);
      shake(target);
    } else if (control.move) {
      if (control.instant && control.card) this.#optimisticCard = control.card;
      this.send({ type: "move", move: control.move });
    } else if (control.intent) {
      const intent = control.dated ? { ...control.intent, value: today() } : control.intent;
      const id = this.#sendFrom(control, intent);
      if (control.copies) this.exporter.expect(id);
    }
  }

  /**
   * The answer closes the control's menu. A drop-down leaves it open, as another setting may be wanted next.
   * @param {Control} control
   * @param {Intent} intent
   */
  #sendFrom(control, intent) {
    // Sending paints, perhaps a newer scene than the one that the control is from.
    const menu = this.#painted.menus?.find(({ label }) => label === this.menu);
    const id = this.send(intent);
    if (control.kind !== "select" && menu?.controls.includes(control)) this.#fromMenu = id;
    return id;
  }

  /** @param {MouseEvent} event */
  #tapped(event) {
    const path = event.composedPath().filter((each) => each instanceof Element);
    const beside = !path.some((each) => each.matches(".sampan-menu, .sampan-switches, .sampan-status"));
    if (this.menu && beside) this.openMenu("");
    clearTimeout(this.#tapTimer);
    this.tapping = true;
    const guarding = () => this.#scene.actions?.some((action) => action.deliberate);
    if (guarding()) this.paint();
    this.#tapTimer = setTimeout(() => {
      this.tapping = false;
      if (guarding()) this.paint();
    }, TAP_PAUSE);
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
    const id = this.#sendFrom(control, { ...control.intent, value });
    if (typed) this.drafts.set(control, value, id);
  }

  /**
   * @param {string} key
   * @param {Event} event
   */
  shortcut(key, event) {
    const control = controlFor(this.#scene, key);
    if (key !== "escape" && (!control || control.disabled) && this.course?.takeKey(key)) return true;
    if (control) {
      restFocus(this.root);
      this.press(control, event);
    } else if (key === "f") toggleFullscreen(this.root);
    else if (key === "escape" && this.menu) this.openMenu("");
    else if (key === "escape") leave(this.root);
    return Boolean(control) || key === "f";
  }

  /** @param {Intent} intent */
  send(intent) {
    this.touched = true;
    this.#forgetRefusal();
    this.setStorage.dismiss();
    clearTimeout(this.#timer);
    this.#sendDrafts();
    const id = this.connection.send(intent, "click");
    this.paint();
    return id;
  }

  #sendDrafts() {
    for (const { control, text } of this.drafts.unsent())
      if (control.intent)
        this.drafts.set(control, text, this.connection.send({ ...control.intent, value: text }, "typed"));
  }

  /**
   * @param {string} why
   * @param {string} [explanation]
   */
  refuse(why, explanation) {
    this.refusal = { why, explanation };
    this.explaining = false;
    this.paint();
    this.#showStatus();
  }

  /** In a notebook, the dock may lie below the window's edge. */
  #showStatus() {
    if (!this.#fitted && this.root.matches(":focus-within, :hover"))
      this.root.querySelector(".sampan-report")?.scrollIntoView({ block: "nearest" });
  }

  #forgetRefusal() {
    this.refusal = null;
    this.explaining = false;
  }

  toggleExplanation() {
    this.explaining = !this.explaining;
    this.paint();
    if (!this.#fitted) this.root.querySelector(".sampan-explanation")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.paint();
    this.#schedule();
  }

  /** @param {string} label */
  toggleFold(label) {
    if (!this.unfolded.delete(label)) this.unfolded.add(label);
    this.paint();
    this.root.querySelector(".sampan-folded")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} label */
  openMenu(label) {
    this.#sendDrafts();
    this.menu = label;
    if (label) this.exporter.shown = null; // it lies in the same place
    this.#fromMenu = "";
    this.paint();
  }
}

/**
 * A move means something else in a later position. A button such as Back to the real game does not.
 * @param {Control} control
 * @param {Scene} scene
 */
function isStillOffered({ intent }, { actions = [] }) {
  return Boolean(intent) && actions.some((each) => JSON.stringify(each.intent) === JSON.stringify(intent));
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
