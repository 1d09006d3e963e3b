// A draft with its undo and redo. Each edit is kept as what it changed, in the form in which it is stored.

import { isClue } from "../store/sketch.js";

/** @import { Edit } from "../store/types.js" */
/** @import { Draft } from "./draft.js" */

const FIELDS = /** @type {const} */ (["title", "author", "rules", "symmetry", "followsLoop"]);

/** @param {Draft} from @param {Draft} to */
function editBetween(from, to) {
  const { edges } = from.board.graph;
  /** @type {Edit} */
  const edit = [];
  from.clues.forEach((clue, face) => clue !== to.clues[face] && edit.push([`f${face}`, clue, to.clues[face]]));
  from.lines.forEach((line, edge) => line !== to.lines[edge] && edit.push([edges[edge].join("-"), line, 1 - line]));
  from.givens.forEach(
    (mark, edge) => mark !== to.givens[edge] && edit.push([`g${edges[edge].join("-")}`, mark, to.givens[edge]]),
  );
  for (const field of FIELDS) if (from[field] !== to[field]) edit.push([field, from[field] ?? null, to[field] ?? null]);
  return edit;
}

/** A change that does not fit the board, as from a damaged file, is left out. @param {Draft} draft @param {Edit} edit @param {1 | 2} side Before, or after. */
function applied(draft, edit, side) {
  const next = { ...draft, clues: draft.clues.slice(), lines: draft.lines.slice(), givens: draft.givens.slice() };
  for (const change of edit) {
    const [slot, value] = [String(change[0]), change[side]];
    const [face, [a, b]] = [Number(slot.slice(1)), slot.replace(/^g/, "").split("-").map(Number)];
    if (FIELDS.some((field) => field === slot)) Object.assign(next, { [slot]: value ?? undefined });
    else if (slot.startsWith("g")) next.givens[draft.board.graph.edgeOf([a, b])] = Number(value) % 3;
    else if (!slot.startsWith("f")) next.lines[draft.board.graph.edgeOf([a, b])] = value ? 1 : 0;
    else if (face in next.clues && isClue(value)) Object.assign(next.clues, { [face]: value });
  }
  return typeof next.rules === "string" ? next : { ...next, rules: undefined };
}

export class History {
  /** The lists are replaced and never changed, so a saved entry can share them. @param {Draft} present @param {Edit[]} past @param {Edit[]} future */
  constructor(present, past = [], future = []) {
    this.present = present;
    this.past = past;
    this.future = future;
  }

  /** @param {Draft} next */
  push(next) {
    const edit = editBetween(this.present, next);
    if (edit.length) [this.past, this.future] = [[...this.past, edit], []];
    this.present = next;
  }

  undo() {
    const edit = this.past.at(-1);
    if (!edit) return;
    this.present = applied(this.present, edit, 1);
    [this.past, this.future] = [this.past.slice(0, -1), [...this.future, edit]];
  }

  redo() {
    const edit = this.future.at(-1);
    if (!edit) return;
    this.present = applied(this.present, edit, 2);
    [this.past, this.future] = [[...this.past, edit], this.future.slice(0, -1)];
  }
}
