// A draft is a value: each edit makes a new one, which is all that undo needs.

import { Graph } from "../board/graph.js";
import { CROSS, LINE } from "../board/picture.js";
import { ask } from "../engine/client.js";
import { indexed } from "../game/game.js";
import { cluesOfLoop, keepsRules, largestNumber } from "./fit.js";
import { isOneLoop, linesOf } from "./loop.js";

/** @import { Clue, Opened, Puzzle, Variant } from "../engine/types.js" */

/**
 * @typedef {object} Board
 * @property {Puzzle} puzzle As it was opened, for its shape.
 * @property {Graph} graph
 * @property {Map<string, number[][]>} symmetries For each, the faces that go with each face, itself included.
 * @property {Variant[]} variants Those that a draft on it can state.
 */
/**
 * @typedef {object} Draft
 * @property {Board} board
 * @property {Clue[]} clues
 * @property {Uint8Array} lines 1 for each edge that the setter drew.
 * @property {Uint8Array} givens NONE, LINE or CROSS for each edge.
 * @property {string} [rules] The names of the stated rules, with commas between.
 * @property {string} symmetry
 * @property {boolean} followsLoop The clues fitted the last closed loop, and have not been edited since it was opened.
 * @property {string} [title]
 * @property {string} [author]
 */

/** @param {Opened} opened @returns {Promise<Draft>} */
export async function newDraft({ puzzle, clues, geometry, lines }, symmetry = "none") {
  const graph = new Graph(geometry);
  const symmetries = new Map();
  const [found, { rules }] = await Promise.all([ask("symmetries", { puzzle }), ask("rules", { puzzle })]);
  for (const { name, orbits } of found.symmetries) {
    const partners = Array(clues.length);
    for (const orbit of orbits) for (const face of orbit) partners[face] = orbit;
    symmetries.set(name, partners);
  }
  return {
    board: { puzzle, graph, symmetries, variants: rules.filter((rule) => rule.suits_board && !rule.is_implied) },
    ...variantIn(graph, puzzle),
    clues,
    lines: linesOf(graph, lines),
    symmetry: symmetries.has(symmetry) ? symmetry : "none",
    followsLoop: false,
    title: puzzle.title,
    author: puzzle.author,
  };
}

/** A puzzle's rules and given edges, as a draft has them. @param {Graph} graph @param {Puzzle} puzzle */
export function variantIn(graph, { rules, given_lines: lines = [], given_crosses: crosses = [] }) {
  const givens = new Uint8Array(graph.edges.length);
  for (const [edge, mark] of indexed(graph, { lines, crosses })) givens[edge] = mark;
  return { givens, rules: rules?.join() || undefined };
}

/** The draft as the engine takes it, without the drawn lines. @param {Draft} draft @returns {Puzzle} */
export function puzzleOf({ board, clues, givens, rules, title, author }) {
  const given = (/** @type {number} */ mark) => board.graph.edges.filter((_, edge) => givens[edge] === mark);
  const version = rules || givens.some(Boolean) || clues.some(isAnimal) ? 2 : 1;
  const variant = { rules: rules?.split(",") ?? [], given_lines: given(LINE), given_crosses: given(CROSS) };
  /** @type {Puzzle} */
  const puzzle = { ...board.puzzle, version, clues, title, author, ...variant };
  for (const key of /** @type {const} */ (["rules", "given_lines", "given_crosses"]))
    if (!variant[key].length) delete puzzle[key];
  if (!puzzle.rows) return puzzle;
  let face = 0;
  const rows = board.puzzle.clues.map((row) => String(row).replace(/[^#]/g, () => String(clues[face++] ?? ".")));
  return { ...puzzle, clues: rows };
}

/** The face and those that the symmetry ties to it. @param {Draft} draft @param {number} face */
export const partnersOf = (draft, face) => draft.board.symmetries.get(draft.symmetry)?.[face] ?? [face];

/** The clue in each face for the drawn lines, if they are one loop. @param {Draft} draft */
export function loopClues(draft) {
  return isOneLoop(draft.board.graph, draft.lines) ? cluesOfLoop(draft, draft.lines) : undefined;
}

/** The same, but only if that loop meets every clue and rule. @param {Draft} draft */
export function intendedClues(draft) {
  const counts = loopClues(draft);
  const fits = counts?.every((count, face) => isOpen(draft.clues[face]) || draft.clues[face] === count);
  return fits && keepsRules(draft, draft.lines) ? counts : undefined;
}

/** Whether the setter has yet to write a clue, give an edge or close a loop. @param {Draft} draft */
export const isUnbegun = (draft) =>
  draft.clues.every((clue) => clue === null) && !draft.givens.some(Boolean) && !loopClues(draft);

/** Whether it says nothing of the loop. @param {Clue} clue */
export const isOpen = (clue) => clue === null || clue === "?";

/** @param {Clue} clue */
const isAnimal = (clue) => clue === "S" || clue === "W";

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
  const isBare = draft.clues.every((clue) => clue === null);
  const followsLoop = draft.followsLoop || Boolean(intendedClues(draft) ?? (isBare ? loopClues : intendedClues)(next));
  return followsLoop ? withCluesFitted({ ...next, followsLoop }) : next;
}

/**
 * Clues that fit a loop are rewritten for the new rules. Others stay, but a number that is now too large becomes a "?".
 * @param {Draft} draft @param {string[]} names @returns {Draft}
 */
export function withRules(draft, names) {
  const next = { ...draft, rules: names.join() || undefined };
  if (next.rules === draft.rules) return draft;
  const clues = draft.clues.map((clue, face) => ((numberIn(clue) ?? 0) > largestNumber(next, face) ? "?" : clue));
  const follows = intendedClues(draft) ?? (draft.followsLoop && loopClues(draft));
  return follows ? withCluesFitted({ ...next, clues }) : { ...next, clues };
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
  return [...clues.keys()].filter((face) => isOpen(clues[face]) && isInPattern(face));
}

/** Fills those faces in from a solution's clues. @param {Draft} draft @param {Clue[]} counts @returns {Draft} */
export function withPendingFilled(draft, counts) {
  const clues = draft.clues.slice();
  for (const face of pendingFaces(draft)) clues[face] = counts[face];
  return { ...draft, clues };
}
