// A game as it is stored. Marks are named by dots and faces, as in the puzzle's JSON.

import { NONE } from "../board/picture.js";
import { MOST_CHECKPOINTS } from "./game.js";

/** @import { Level, Puzzle } from "../engine/types.js" */
/** @import { Game } from "./game.js" */

/**
 * A slot is "3-4" (an edge: 1 a line, 2 a cross), "f7" (a face: 1 inside, 2 outside), "f7d3"
 * (a corner: 1 or 2 arcs) or "checkpoints" (how many are open).
 * @typedef {object} Progress
 * @property {Record<string, number>} marks
 * @property {[slot: string, before: number, after: number][][]} history
 */
/** @typedef {{level?: Level, seconds: number, hints: number, isSolved: boolean}} Standing */
/** @typedef {Progress & Standing & {puzzle: Puzzle, savedAt: number}} GameRecord */

export const VERSION = 1;
/** Older moves cannot be undone after a reload, unless a checkpoint needs them. */
const MOVES_KEPT = 1000;

/** @param {Record<string, unknown>} record */
export function isSound({ puzzle, marks, history, level = "", seconds, hints, savedAt }) {
  const isObject = (/** @type {unknown} */ value) => typeof value === "object" && value !== null;
  return (
    isObject(puzzle) &&
    isObject(marks) &&
    Array.isArray(history) &&
    typeof level === "string" &&
    [seconds, hints, savedAt].every(Number.isFinite)
  );
}

/** @param {Game} game */
function slotNames({ graph }) {
  return [
    ...graph.edges.map(([a, b]) => `${a}-${b}`),
    ...graph.faces.map((_, face) => `f${face}`),
    ...graph.corners.map(({ face, dot }) => `f${face}d${dot}`),
    "checkpoints",
  ];
}

/** Returns the function that gives a game's progress at the time. @param {Game} game @returns {() => Progress} */
export function recorder(game) {
  const names = slotNames(game);
  return () => {
    /** @type {Progress["marks"]} */
    const marks = {};
    game.marks.forEach((mark, slot) => mark !== NONE && (marks[names[slot]] = mark));
    const moves = game.depth ? game.history : game.history.slice(-MOVES_KEPT);
    return { marks, history: moves.map((move) => move.map(([slot, before, after]) => [names[slot], before, after])) };
  };
}

/** Throws, and changes nothing, if the progress does not fit the board. @param {Game} game @param {Progress} progress */
export function restore(game, { marks, history }) {
  const slots = new Map(slotNames(game).map((name, slot) => [name, slot]));
  /** @param {string} name @param {number[]} values */
  function slotOf(name, ...values) {
    const slot = slots.get(name);
    const most = slot === game.depthSlot ? MOST_CHECKPOINTS : 2;
    if (slot === undefined || !values.every((value) => Number.isInteger(value) && value >= 0 && value <= most)) {
      throw new Error(`the mark ${name} does not fit the board`);
    }
    return slot;
  }
  const placed = Object.entries(marks).map(([name, mark]) => [slotOf(name, mark), mark]);
  game.history = history.map((move) =>
    move.map(([name, before, after]) => [slotOf(name, before, after), before, after]),
  );
  game.abandon();
  game.future = [];
  game.marks.fill(NONE);
  for (const [slot, mark] of placed) game.marks[slot] = mark;
}

/** The same for the same board and clues, however they came. @param {Game} game */
export function idOf({ graph, clues }) {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (const character of JSON.stringify([graph.faces.map((face) => face.dots), clues])) {
    low = Math.imul(low ^ character.charCodeAt(0), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x85ebca6b);
  }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
