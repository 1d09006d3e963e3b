// A board as it was read from a picture, with the corrections made so far.

/** @import { Clue, Edge, Point, Puzzle, ScannedBoard } from "../engine/types.js" */

/**
 * A cell or an edge. `x` and `y` count half cells from the top left dot, so both are odd for a cell.
 * @typedef {object} Place
 * @property {number} x
 * @property {number} y
 * @property {number[]} dots Its two ends, or its four corners in order.
 * @property {Point} centre In the picture's pixels.
 * @property {Value} value
 * @property {boolean} isDoubtful
 */
/** @typedef {Clue | "line" | "cross"} Value */

/** Cells count as nearer than they are, or a tap would have to hit their very middle. */
const CELL_NEARNESS = 0.65;

/** @param {Place} place */
export const isCell = ({ dots }) => dots.length === 4;

export class Reading {
  /** Row by row. @type {Place[]} */
  places = [];

  /** @param {ScannedBoard} board */
  constructor(board) {
    this.board = board;
    const { rows, cols, puzzle } = board;
    const [lines, crosses, doubts] = [puzzle.lines, puzzle.crosses, board.doubtful_edges].map(
      (edges) => new Set(edges?.map(String)),
    );
    for (let y = 0; y <= 2 * rows; y++) {
      for (let x = 1 - (y % 2); x <= 2 * cols; x += 2 - (y % 2)) {
        const first = (y >> 1) * (cols + 1) + (x >> 1);
        const last = first + (y % 2) * (cols + 1) + (x % 2);
        const face = x % 2 && y % 2 ? (y >> 1) * cols + (x >> 1) : undefined;
        const dots = face === undefined ? [first, last] : [first, first + 1, last, last - 1];
        const mean = (/** @type {number} */ axis) =>
          dots.reduce((sum, dot) => sum + board.dots[dot][axis], 0) / dots.length;
        const mark = lines.has(String(dots)) ? "line" : crosses.has(String(dots)) ? "cross" : null;
        const value = face === undefined ? mark : board.clues[face];
        const isDoubtful = face === undefined ? doubts.has(String(dots)) : board.doubtful_cells.includes(face);
        this.places.push({ x, y, dots, centre: [mean(0), mean(1)], value, isDoubtful });
      }
    }
  }

  /** Clockwise from the top left. @returns {Point[]} */
  get corners() {
    const { dots, cols } = this.board;
    return [dots[0], dots[cols], dots[dots.length - 1], dots[dots.length - 1 - cols]];
  }

  /** The width of a cell, in the picture's pixels. */
  get pitch() {
    const [[left, top], [right, bottom]] = this.corners;
    return Math.hypot(right - left, bottom - top) / this.board.cols;
  }

  get doubts() {
    return this.places.filter(({ isDoubtful }) => isDoubtful);
  }

  /** The place at a point, if that is on the board. @param {Point} point */
  nearest([x, y]) {
    const distance = (/** @type {Place} */ place) =>
      Math.hypot(place.centre[0] - x, place.centre[1] - y) * (isCell(place) ? CELL_NEARNESS : 1);
    const place = this.places.reduce((best, other) => (distance(other) < distance(best) ? other : best));
    return distance(place) < this.pitch ? place : undefined;
  }

  /** The next place in a direction, passing over dots. @param {Place} from @param {Point} step */
  beside(from, [dx, dy]) {
    const at = (/** @type {number} */ steps) =>
      this.places.find(({ x, y }) => x === from.x + dx * steps && y === from.y + dy * steps);
    return at(1) ?? at(2) ?? from;
  }

  /** @param {string[]} rules @returns {Puzzle} */
  puzzle(rules) {
    const { rows, cols, puzzle } = this.board;
    const cells = this.places.filter(isCell).map(({ value }) => value ?? ".");
    const clues = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join(""));
    const marked = (/** @type {Value} */ mark) =>
      this.places.filter(({ value }) => value === mark).map(({ dots }) => /** @type {Edge} */ (dots));
    return { ...puzzle, version: 2, clues, rules, lines: marked("line"), crosses: marked("cross") };
  }
}
