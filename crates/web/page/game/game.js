// A player's marks on a puzzle, with undo, redo and checkpoints.

import { Graph } from "../board/graph.js";
import { CROSS, LINE, NONE } from "../board/picture.js";

/** @import { Place } from "../board/graph.js" */
/** @import { Marks, Opened } from "../engine/types.js" */
/** @typedef {[slot: number, before: number, after: number][]} Move */

export const MOST_CHECKPOINTS = 255;
const LAYERS = /** @type {const} */ (["edge", "face", "corner", "number", "dot"]);

/**
 * Each edge, face, corner, number and dot has a slot in `marks`. One more slot counts the open checkpoints,
 * so that setting or keeping one is a move like any other. A given edge has its mark from the start, and keeps it.
 */
export class Game {
  /** @type {Move[]} */
  history = [];
  /** @type {Move[]} */
  future = [];
  /** The move being made: each changed slot's value before it. @type {Map<number, number>} */
  #pending = new Map();

  /** Starts blank, whatever marks came with the puzzle. @param {Opened} opened */
  constructor(opened) {
    this.opened = opened;
    this.clues = opened.clues;
    this.graph = new Graph(opened.geometry);
    this.constraints = opened.constraints;
    const { edges, faces, corners, dots } = this.graph;
    const corner = edges.length + faces.length;
    const number = corner + corners.length;
    this.firstSlot = { edge: 0, face: edges.length, corner, number, dot: number + faces.length };
    this.depthSlot = this.firstSlot.dot + dots.length;
    this.marks = new Uint8Array(this.depthSlot + 1);
    this.edges = this.marks.subarray(0, this.firstSlot.face);
    this.shades = this.marks.subarray(this.firstSlot.face, this.firstSlot.corner);
    this.arcs = this.marks.subarray(corner, number);
    this.numbers = this.marks.subarray(number, this.firstSlot.dot);
    this.dots = this.marks.subarray(this.firstSlot.dot, this.depthSlot);
    this.givens = new Uint8Array(edges.length);
    for (const [edge, mark] of indexed(this.graph, this.constraints)) this.givens[edge] = mark;
    this.edges.set(this.givens);
  }

  /** How many checkpoints are open. */
  get depth() {
    return this.marks[this.depthSlot];
  }

  /** Whether the player has no mark on the board. */
  get isBlank() {
    return this.marks.every((mark, slot) => !mark || this.givens[slot]);
  }

  /** @param {Place} place */
  slotOf({ kind, index, isNumber }) {
    return this.firstSlot[isNumber ? "number" : kind] + index;
  }

  /** @param {number} slot @returns {Place} */
  placeOf(slot) {
    const kind = LAYERS.findLast((layer) => this.firstSlot[layer] <= slot) ?? "edge";
    const index = slot - this.firstSlot[kind];
    return kind === "number" ? { kind: "face", index, isNumber: true } : { kind, index };
  }

  /** Adds to the move being made. An edge's slot is its index. @param {number} slot @param {number} value */
  set(slot, value) {
    if (this.givens[slot]) return;
    if (!this.#pending.has(slot)) this.#pending.set(slot, this.marks[slot]);
    this.marks[slot] = value;
  }

  /** Gives a slot the value that it had before this move. @param {number} slot */
  revert(slot) {
    this.marks[slot] = this.#pending.get(slot) ?? this.marks[slot];
  }

  /** @param {Marks} marks */
  setEdges(marks) {
    for (const [edge, mark] of indexed(this.graph, marks)) this.set(edge, mark);
  }

  clear() {
    this.marks.forEach((mark, slot) => mark && this.set(slot, NONE));
  }

  /** What the move being made has changed so far. @returns {Move} */
  get move() {
    /** @type {Move} */
    const changes = [...this.#pending].map(([slot, before]) => [slot, before, this.marks[slot]]);
    return changes.filter(([, before, after]) => before !== after);
  }

  commit() {
    const { move } = this;
    this.#pending.clear();
    if (!move.length) return;
    this.history.push(move);
    this.future = [];
  }

  abandon() {
    for (const slot of this.#pending.keys()) this.revert(slot);
    this.#pending.clear();
  }

  undo() {
    return this.#replay(this.history, this.future, 1);
  }

  redo() {
    return this.#replay(this.future, this.history, 2);
  }

  checkpoint() {
    this.set(this.depthSlot, Math.min(MOST_CHECKPOINTS, this.depth + 1));
    this.commit();
  }

  /** Closes the last checkpoint, and keeps what was tried. */
  keep() {
    this.set(this.depthSlot, Math.max(0, this.depth - 1));
    this.commit();
  }

  /** Undoes all since the last checkpoint. Redo brings it back. */
  goBack() {
    const { depth } = this;
    while (depth && this.depth >= depth && this.undo());
  }

  /** The marks as they were at the first open checkpoint. */
  settled() {
    const marks = this.marks.slice();
    if (!this.depth) return marks;
    for (const [slot, before] of this.#pending) marks[slot] = before;
    for (let i = this.history.length - 1; i >= 0 && marks[this.depthSlot]; i--) {
      for (const [slot, before] of this.history[i]) marks[slot] = before;
    }
    return marks;
  }

  /** Marks as the engine takes them. @param {Uint8Array} [edges] @returns {Marks} */
  position(edges = this.edges) {
    const having = (/** @type {number} */ mark) => this.graph.edges.filter((_, edge) => edges[edge] === mark);
    return { lines: having(LINE), crosses: having(CROSS) };
  }

  /** The same without the given ones. */
  ownPosition() {
    return this.position(this.edges.map((mark, edge) => (this.givens[edge] ? NONE : mark)));
  }

  /** @param {Move[]} from @param {Move[]} to @param {1 | 2} side Of each change: before, or after. */
  #replay(from, to, side) {
    this.abandon();
    const move = from.pop();
    if (!move) return undefined;
    for (const change of move) this.marks[change[0]] = change[side];
    to.push(move);
    return move;
  }
}

/** The engine's marks, as the mark for each edge's index. @param {Graph} graph @param {Marks} marks */
export function indexed(graph, { lines, crosses }) {
  /** @type {Map<number, number>} */
  const marks = new Map();
  for (const ends of lines) marks.set(graph.edgeOf(ends), LINE);
  for (const ends of crosses) marks.set(graph.edgeOf(ends), CROSS);
  return marks;
}
