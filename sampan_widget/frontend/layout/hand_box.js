// The box of one seat or tray: its cards, and its name plate under them or beside them.

import { fanHeight, fanOf, fanWidth } from "./fan.js";

/** @import { Fan, HandBox, Holding, Scale } from "./types" */

export const TAP_TARGET = 44;
/** Between the cards and their plate, and round both. */
const PADDING = 2;
/** In ems. */
const PLATE_HEIGHT = 1.65;
const PLATE_WIDTH = 6;
const WIDEST_PLATE = 10;
const LETTER = 0.62;

/** A seat or a tray at some scale, before it has a place. */
export class Hand {
  /**
   * @param {Holding} holding
   * @param {Scale} scale
   * @param {number} share its cards' width, as a share of the scale's. With 0, only the plate is shown.
   * @param {boolean} beside
   */
  constructor(holding, scale, share, beside) {
    this.holding = holding;
    this.scale = scale;
    const replaced = !holding.faceUp && holding.known !== undefined;
    /** @type {Fan | null} */
    this.fan = share && !replaced ? fanOf(holding, scale.card * share, scale) : null;
    this.beside = beside && Boolean(this.fan) && holding.known === undefined && !holding.throws;
    const caption = this.beside ? 0 : Math.min(WIDEST_PLATE, 1 + LETTER * (holding.caption ?? 0));
    this.narrowest = Math.max(PLATE_WIDTH, caption) * scale.em;
  }

  /** @param {number} rows the width that it needs, with its cards in so many rows */
  leastWidth(rows = 1) {
    const { holding, scale, fan } = this;
    const cards = fan ? fanWidth(fan, Math.ceil(holding.count / rows)) : 0;
    const plate = (holding.known === undefined ? PLATE_WIDTH : WIDEST_PLATE) * scale.em;
    return this.beside ? plate + cards : Math.max(plate, this.narrowest, cards);
  }

  /**
   * Its height is infinite if it cannot be that narrow.
   * @param {number} x
   * @param {number} room
   * @returns {HandBox}
   */
  at(x, room) {
    const { holding, scale, fan, beside } = this;
    const { em } = scale;
    const forName = Math.min(room / 2, (1 + LETTER * (holding.letters ?? 0)) * em);
    const wanted = Math.min(WIDEST_PLATE * em, Math.max(room / 5, forName));
    const plateWidth = beside ? Math.max(PLATE_WIDTH * em, wanted) : room;
    const plateHeight = Math.max(holding.button ? scale.target : 0, Math.ceil(PLATE_HEIGHT * em));
    const atEase = fan ? fanWidth(fan, holding.count, true) : 0;
    const forCards = beside ? Math.min(room - plateWidth, atEase) : room;
    const cards = holding.throws ? scale.card : fan ? fanHeight(fan, holding.count, forCards) : 0;
    const knownRows = holding.known ? Math.ceil(((holding.known * 1.25 + 5) * em) / room) : 0;
    const textRows = Math.ceil((30 * em) / room);
    const knownHeight = holding.known === undefined ? 0 : (knownRows * 2.25 + textRows * 1.1 + 0.8) * em;
    const width = beside ? plateWidth + forCards : room;
    const height = beside
      ? Math.max(cards, plateHeight, 2.8 * em)
      : Math.max(cards, holding.note ? 1.2 * em : 0) + PADDING + plateHeight + knownHeight;
    return {
      zone: holding.zone,
      x: x + (room - width) / 2,
      y: 0,
      width,
      height: room < this.narrowest - 1 ? Infinity : Math.ceil(height) + 2 * PADDING,
      fan,
      fanWidth: forCards,
      plateWidth,
      plateHeight,
      knownHeight,
      beside,
    };
  }
}
