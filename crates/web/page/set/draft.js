// A draft is a value: each edit makes a new one, which is all that undo needs.

import { Graph } from "../board/graph.js";
import { ask } from "../engine/client.js";
import { countLines, isOneLoop, linesOf } from "./loop.js";

/** @import { Clue, Opened, Puzzle } from "../engine/types.js" */

/**
 * @typedef {object} Board
 * @property {Puzzle} puzzle As it was opened, for its shape.
 * @property {Graph} graph
 * @property {Map<string, number[][]>} symmetries For each, the faces that go with each face, itself included.
 */
/**
 * @typedef {object} Draft
 * @property {Board} board
 * @property {Clue[]} clues
 * @property {Uint8Array} lines 1 for each edge that the setter drew.
 * @property {string} symmetry
 * @property {boolean} followsLoop The clues fitted the last closed loop, and have not been edited since it was opened.
 * @property {string} [title]
 * @property {string} [author]
 */

/** @param {Opened} opened @returns {Promise<Draft>} */
export async function newDraft({ puzzle, clues, geometry, lines }, symmetry = "none") {
  const graph = new Graph(geometry);
  const symmetries = new Map();
  for (const { name, orbits } of (await ask("symmetries", { puzzle })).symmetries) {
    const partners = Array(clues.length);
    for (const orbit of orbits) for (const face of orbit) partners[face] = orbit;
    symmetries.set(name, partners);
  }
  return {
    board: { puzzle, graph, symmetries },
    clues,
    lines: linesOf(graph, lines),
    symmetry: symmetries.has(symmetry) ? symmetry : "none",
    followsLoop: false,
    title: puzzle.title,
    author: puzzle.author,
  };
}

/** The draft as the engine takes it, without the drawn lines. @param {Draft} draft @returns {Puzzle} */
export function puzzleOf({ board: { puzzle }, clues, title, author }) {
  if (!puzzle.rows) return { ...puzzle, clues, title, author };
  let face = 0;
  const rows = puzzle.clues.map((row) => String(row).replace(/[^#]/g, () => String(clues[face++] ?? ".")));
  return { ...puzzle, clues: rows, title, author };
}

/** The face and those that the symmetry ties to it. @param {Draft} draft @param {number} face */
export const partnersOf = (draft, face) => draft.board.symmetries.get(draft.symmetry)?.[face] ?? [face];

/** The clue in each face for the drawn lines, if they are one loop. @param {Draft} draft */
export function loopClues({ board: { graph }, lines }) {
  return isOneLoop(graph, lines) ? countLines(graph, lines) : undefined;
}

/** The same, but only if that loop meets every clue. @param {Draft} draft */
export function intendedClues(draft) {
  const counts = loopClues(draft);
  return counts?.every((count, face) => (numberIn(draft.clues[face]) ?? count) === count) ? counts : undefined;
}

/** Whether the setter has yet to write a clue or close a loop. @param {Draft} draft */
export const isUnbegun = (draft) => draft.clues.every((clue) => clue === null) && !loopClues(draft);

/** @param {Clue} clue */
export const numberIn = (clue) => (typeof clue === "number" ? clue : undefined);

/**
 * Writes or erases a clue. Its partners go with it: a blank one gets the loop's clue, or else a "?".
 * @param {Draft} draft @param {number} face @param {Clue} clue @returns {Draft}
 */
export function withClue(draft, face, clue) {
  const [clues, counts] = [draft.clues.slice(), intendedClues(draft)];
  for (const partner of partnersOf(draft, face))
    clues[partner] = partner === face || clue === null ? clue : (clues[partner] ?? counts?.[partner] ?? "?");
  return { ...draft, clues };
}

/**
 * Clues that fit a loop follow it as it is redrawn, and a draft that has none gets them all. Other clues are the
 * setter's own, and stay as they are.
 * @param {Draft} draft @param {Uint8Array} lines @returns {Draft}
 */
export function withLines(draft, lines) {
  const next = { ...draft, lines };
  const followsLoop = draft.followsLoop || Boolean(intendedClues(draft) ?? intendedClues(next));
  return followsLoop ? withCluesFitted({ ...next, followsLoop }) : next;
}

/** Gives each clue the loop's number, if the lines are one loop. @param {Draft} draft @returns {Draft} */
export function withCluesFitted(draft) {
  const counts = loopClues(draft);
  if (!counts) return draft;
  const isBare = draft.clues.every((clue) => clue === null);
  return { ...draft, clues: draft.clues.map((clue, face) => (isBare || clue !== null ? counts[face] : null)) };
}

/** The faces that wait for a number: each "?", and each blank whose partner has a clue. @param {Draft} draft */
export function pendingFaces(draft) {
  const { clues } = draft;
  const isInPattern = (/** @type {number} */ face) => partnersOf(draft, face).some((other) => clues[other] !== null);
  return [...clues.keys()].filter((face) => numberIn(clues[face]) === undefined && isInPattern(face));
}

/** Fills those faces in from a solution's clues. @param {Draft} draft @param {number[]} counts @returns {Draft} */
export function withPendingFilled(draft, counts) {
  const clues = draft.clues.slice();
  for (const face of pendingFaces(draft)) clues[face] = counts[face];
  return { ...draft, clues };
}
