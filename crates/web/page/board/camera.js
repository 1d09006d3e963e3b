// Where the board lies in its frame: screen = board * scale + offset, in CSS pixels.

import { UNIT } from "./graph.js";

/** @import { Point } from "../engine/types.js" */
/** @import { Box } from "./graph.js" */

const LARGEST_FIT = 3.2;
const LARGEST = 4.5;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export class Camera {
  scale = 1;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** @type {Box} */
  bounds = [0, 0, UNIT, UNIT];

  get isFitted() {
    return this.scale <= this.#fitScale * 1.001;
  }

  /** Of the frame, round a fitted board. */
  get #margin() {
    return clamp(0.04 * Math.min(this.width, this.height) - 6, 4, 28);
  }

  get #fitScale() {
    const [left, top, right, bottom] = this.bounds;
    const room = (/** @type {number} */ frame, /** @type {number} */ board) =>
      Math.max(1, frame - 2 * this.#margin) / (board + 0.5 * UNIT);
    return Math.min(LARGEST_FIT, room(this.width, right - left), room(this.height, bottom - top));
  }

  fit() {
    this.scale = this.#fitScale;
    this.pan(0, 0);
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    const wasFitted = this.isFitted || !this.width;
    Object.assign(this, { width, height });
    if (wasFitted || this.isFitted) this.fit();
    else this.pan(0, 0);
  }

  /** Moves the board, but never out of sight. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    const [left, top, right, bottom] = this.bounds.map((side) => side * this.scale);
    const margin = this.isFitted ? 0 : this.#margin + UNIT * this.scale;
    /** @type {(offset: number, low: number, high: number, frame: number) => number} */
    const kept = (offset, low, high, frame) =>
      high - low + 2 * margin <= frame ? (frame - low - high) / 2 : clamp(offset, frame - margin - high, margin - low);
    this.x = kept(this.x + dx, left, right, this.width);
    this.y = kept(this.y + dy, top, bottom, this.height);
  }

  /** @param {number} factor @param {Point} [pivot] On the screen. */
  zoom(factor, pivot = [this.width / 2, this.height / 2]) {
    const [x, y] = this.toBoard(pivot);
    this.scale = clamp(this.scale * factor, this.#fitScale, LARGEST);
    this.pan(pivot[0] - x * this.scale - this.x, pivot[1] - y * this.scale - this.y);
  }

  /** The largest scale at which a box is all in view. @param {Box} box */
  scaleToShow([left, top, right, bottom]) {
    return Math.max(this.#fitScale, Math.min(this.width / (right - left), this.height / (bottom - top)));
  }

  /** Puts a box in the middle, at a scale. @param {Box} box @param {number} scale */
  frame([left, top, right, bottom], scale) {
    this.scale = clamp(scale, this.#fitScale, LARGEST);
    const [x, y] = this.toScreen([(left + right) / 2, (top + bottom) / 2]);
    this.pan(this.width / 2 - x, this.height / 2 - y);
  }

  /** Pans as little as will show a box, or the middle of one that is too large. @param {Box} box */
  reveal([left, top, right, bottom]) {
    const [[x0, y0], [x1, y1]] = [this.toScreen([left, top]), this.toScreen([right, bottom])];
    /** @type {(low: number, high: number, frame: number) => number} */
    const shift = (low, high, frame) => (high - low > frame ? (frame - low - high) / 2 : clamp(0, -low, frame - high));
    this.pan(shift(x0, x1, this.width), shift(y0, y1, this.height));
  }

  /** @param {Point} point @returns {Point} */
  toScreen([x, y]) {
    return [x * this.scale + this.x, y * this.scale + this.y];
  }

  /** @param {Point} point @returns {Point} */
  toBoard([x, y]) {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }
}
