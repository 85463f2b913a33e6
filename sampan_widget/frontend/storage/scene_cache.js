// What the page holds that no one scene carries: the card art, the log and what is kept. Gaps are asked for.

import { MoveLog } from "../painting/log.js";
import { KeptCopy } from "./kept.js";
import { rescueRecord } from "./rescue.js";

/**
 * @import { Kit, Reply, Scene } from "../types"
 * @import { Connection } from "../hosts/connection.js"
 */

export class SceneCache {
  log = new MoveLog();
  kept = new KeptCopy();
  art = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  /** The head of a record of the game in `kept`. */
  #head = "";
  #life = 0;
  #prefix;
  #connection;

  /**
   * @param {Connection} connection
   * @param {string} prefix
   * @param {Kit} kit
   */
  constructor(connection, prefix, kit) {
    this.#connection = connection;
    this.#prefix = prefix;
    this.kit = kit;
    this.art.setAttribute("class", "sampan-art");
    this.art.setAttribute("aria-hidden", "true");
    this.useKit(kit);
  }

  /** @param {Kit} kit */
  useKit(kit) {
    this.kit = kit;
    // The art is the package's own drawing, and holds no user's text.
    this.art.innerHTML = `<defs>${kit.art.replaceAll("sw-", this.#prefix)}</defs>`;
  }

  /**
   * @param {Scene} scene
   * @param {Kit} kit the host's, which may have changed together with the scene
   */
  onScene(scene, kit) {
    const fits = (/** @type {Kit} */ { faces, hund }) => faces === scene.faces && hund === scene.hund;
    if (scene.life !== this.#life) this.log = new MoveLog();
    this.#life = scene.life;
    if (!fits(this.kit) && fits(kit)) this.useKit(kit);
    if (!fits(this.kit)) this.#connection.send({ type: "resend_kit" }, "background");
    if (scene.log && !this.log.update(scene.log)) this.#connection.send({ type: "lines" }, "background");
    if (this.kept.update(scene)) this.#head = scene.log?.rescue ?? "";
    else this.#connection.send({ type: "recall" }, "background");
  }

  /**
   * True if something that shows has changed.
   * @param {Reply} reply
   * @param {Scene} scene
   */
  onReply(reply, scene) {
    if (reply.type === "kit") this.useKit(reply.kit);
    else if (reply.type === "lines") this.log.replace(reply.edition, reply.lines);
    else if (reply.type === "kept") {
      this.kept.replace(reply);
      this.#head = scene.log?.rescue ?? "";
    }
    return reply.type === "kit" || reply.type === "lines";
  }

  /**
   * What to offer when the kernel has gone.
   * @param {Scene} scene
   */
  rescue(scene) {
    const game = /** @type {import("./rescue.js").KeptGame | undefined} */ (this.kept.data.now);
    return scene.rescue ?? (this.#head && game ? rescueRecord(this.#head, game) : "");
  }
}
