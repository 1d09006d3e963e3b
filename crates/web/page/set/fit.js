// The clues that a loop has, under a draft's rules.

import { INSIDE, LINE } from "../board/picture.js";
import { isVisited, measured, sidesOfLoop } from "../game/constraints.js";

/** @import { Clue } from "../engine/types.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export const variantsOf = ({ board, rules }) => board.variants.filter(({ name }) => rules?.split(",").includes(name));

/** What numbers mean, unless they are plain. @param {Draft} draft */
export const readingOf = (draft) => variantsOf(draft).find(({ reading }) => reading)?.reading ?? undefined;

/** @param {Draft} draft @param {number} face */
export const largestNumber = (draft, face) =>
  draft.board.graph.faces[face].edges.length + (readingOf(draft)?.excess ?? 0);

/** The numbers that are right in each face. @param {Draft} draft @param {Uint8Array} loop */
export function rightNumbers(draft, loop) {
  const [{ graph }, reading] = [draft.board, readingOf(draft)];
  return graph.faces.map(({ edges }, face) => {
    const [value] = measured(graph, loop, face, reading?.measure ?? "sides");
    if (!reading) return [value];
    const numbers = [...reading.allowed.keys()].slice(0, edges.length + reading.excess + 1);
    return numbers.filter((number) => reading.allowed[number].includes(value));
  });
}

/**
 * A clue for every face that is true to a loop. The draft's own are kept where they are.
 * @param {Draft} draft @param {Uint8Array} loop @returns {Clue[]}
 */
export function cluesOfLoop(draft, loop) {
  const { graph } = draft.board;
  const [right, sides] = [rightNumbers(draft, loop), sidesOfLoop(graph, loop)];
  const liars = chooseLiars(draft, right) ?? new Set();
  return draft.clues.map((clue, face) => {
    if (clue === "S" || clue === "W") return sides[face] === INSIDE ? "S" : "W";
    const size = graph.faces[face].edges.length;
    if (typeof clue === "number" && right[face].includes(clue) !== liars.has(face)) return clue;
    if (liars.has(face)) return (right[face][0] + 1 + (scatter(face) % (size - 1))) % size;
    const usual = right[face].filter((number) => number <= size);
    return usual[scatter(face) % usual.length];
  });
}

/** Whether a loop has the given edges, the visits and a liar for each group that the draft asks for. @param {Draft} draft @param {Uint8Array} loop */
export function keepsRules(draft, loop) {
  const { graph } = draft.board;
  return (
    draft.givens.every((mark, edge) => !mark || (mark === LINE) === (loop[edge] === LINE)) &&
    variantsOf(draft).every(({ visits }) => visits.every((dot) => isVisited(graph, loop, dot))) &&
    Boolean(chooseLiars(draft, rightNumbers(draft, loop)))
  );
}

/** A number for a face that follows no pattern on the board. @param {number} face */
const scatter = (face) => Math.imul(Math.imul(face + 1, 0x9e3779b1) >>> 13, 0x85ebca6b) >>> 17;

/**
 * One face of each group, if that can be. Each face is in two groups, a row and a column, so this is a matching. It
 * takes numbers that are wrong already where it can, then other numbers, and blank cells only on a bare board.
 * @param {Draft} draft @param {number[][]} right @returns {Set<number> | undefined}
 */
function chooseLiars(draft, right) {
  const { clues } = draft;
  const groups = readingOf(draft)?.groups ?? [];
  const isBare = clues.every((clue) => clue === null);
  const mayLie = (/** @type {number} */ face) => isBare || typeof clues[face] === "number";
  const isRight = (/** @type {number} */ face) =>
    Number(isBare || right[face].some((number) => number === clues[face]));
  /** @type {Map<number, number[]>} */
  const groupsOf = new Map();
  groups.forEach((faces, group) => faces.forEach((face) => groupsOf.set(face, [...(groupsOf.get(face) ?? []), group])));
  const across = (/** @type {number} */ face, /** @type {number} */ group) =>
    groupsOf.get(face)?.find((other) => other !== group) ?? group;
  /** The liar of each group. @type {Map<number, number>} */
  const liars = new Map();
  /** @param {number} group @param {Set<number>} seen @returns {boolean} */
  function assign(group, seen) {
    const choices = groups[group].filter(mayLie).sort((a, b) => isRight(a) - isRight(b) || scatter(a) - scatter(b));
    return choices.some((face) => {
      const other = across(face, group);
      if (seen.has(other)) return false;
      seen.add(other);
      const holder = liars.get(other);
      if (holder !== undefined && !assign(across(holder, other), seen)) return false;
      liars.set(group, face).set(other, face);
      return true;
    });
  }
  return groups.every((_, group) => liars.has(group) || assign(group, new Set())) ? new Set(liars.values()) : undefined;
}
