// What the store holds. The same objects, as JSON, make up an export file.

/** @import { Clue, Level, Puzzle } from "../engine/types.js" */

/**
 * Who saved a game or draft, and how often. A writer is one opening of it in one tab.
 * @typedef {[writer: string, count: number]} Revision
 */

/**
 * What every game and draft has.
 * @typedef {object} Header
 * @property {string} id
 * @property {number} version Of its kind's format.
 * @property {number} savedAt
 * @property {Revision[]} revisions The latest first.
 * @property {number} [deletedAt] It is among the deleted, from where it can be restored.
 * @property {string} [name] Shown in place of the puzzle's title.
 */

/**
 * A slot is "3-4" (an edge: 1 a line, 2 a cross), "f7" (a face: 1 inside, 2 outside), "f7d3"
 * (a corner: 1 or 2 arcs), "n7" (a number: 1 a liar, 2 right), "d3" (a dot: 1 visited, 2 not) or "checkpoints" (how
 * many are open).
 * @typedef {[slot: string, before: number, after: number][]} NamedMove
 */
/** @typedef {{marks: Record<string, number>, history: NamedMove[], future: NamedMove[]}} Progress */

/**
 * One go at a puzzle. Starting a solved game again begins another.
 * @typedef {object} Attempt
 * @property {number} from How many moves had been made when it began.
 * @property {number} seconds
 * @property {number} hints
 * @property {string[]} [hinted] The techniques on which hints were taken.
 * @property {boolean} [isWon] Its time and hints are final.
 * @property {boolean} [hasWatched] The player watched the solve.
 * @property {boolean} [hasWatchedSince] The player watched it after this win, which counts against later attempts.
 * @property {boolean} [isDetached] A win that Undo and Redo no longer reach. These come last.
 * @property {"some" | "all"} [given] How much of the loop came with the puzzle.
 */

/** @typedef {Progress & {puzzle: Puzzle, level?: Level, isSolved: boolean, attempts: Attempt[]}} GameContent */

/**
 * A slot is "3-4" (an edge: 1 a line), "g3-4" (what is given there: 1 a line, 2 a cross), "f7" (a clue), "title",
 * "author", "rules" (their names, with commas), "symmetry" or "followsLoop".
 * @typedef {[slot: string, before: Clue | string | boolean, after: Clue | string | boolean][]} Edit
 */
/**
 * The puzzle's `lines` are those that the setter drew.
 * @typedef {{puzzle: Puzzle, symmetry: string, followsLoop: boolean, history: Edit[], future: Edit[]}} DraftContent
 */

/** @typedef {Header & GameContent & {kind: "game"}} GameEntry */
/** @typedef {Header & DraftContent & {kind: "draft"}} DraftEntry */
/** @typedef {Header & {kind: "unreadable", text: string}} UnreadableEntry Damaged or newer data, kept as it was found. */
/** @typedef {GameEntry | DraftEntry | UnreadableEntry} Work */
/** @typedef {{id: string, kind: "state", savedAt: number, value: unknown, isUntouched?: boolean}} StateEntry A field of a `ScreenState`. */
/** @typedef {Work | StateEntry} Entry */

export {};
