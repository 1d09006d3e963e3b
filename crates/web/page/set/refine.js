// Edits that take many questions to the engine.

import { ask } from "../engine/client.js";
import { numberIn, partnersOf, puzzleOf, withPendingFilled } from "./draft.js";
import { countLines, linesOf } from "./loop.js";

/** @import { Level, PlacedClue } from "../engine/types.js" */
/** @import { Draft } from "./draft.js" */

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "expert"];

/**
 * Takes clues out of a unique draft, each with its partners, while it stays unique and within a level.
 * @param {Draft} draft @param {number[]} faces The clues to try. @param {Level} level @param {AbortSignal} signal
 * @param {(draft: Draft) => void} [reached] Given each thinner draft on the way.
 */
export async function thinOut(draft, faces, level, signal, reached) {
  const spare = new Set(faces);
  const mayGo = (/** @type {number} */ face) => spare.has(face) || numberIn(draft.clues[face]) === undefined;
  const orbits = [...new Set(faces.map((face) => partnersOf(draft, face)))].filter((orbit) => orbit.every(mayGo));
  // In the order of the board, the clues that are left would crowd at its foot.
  const scatter = (/** @type {number[]} */ [face]) => (face * 0.6180339887) % 1;
  for (const orbit of orbits.sort((a, b) => scatter(a) - scatter(b))) {
    const thinner = { ...draft, clues: draft.clues.map((clue, face) => (orbit.includes(face) ? null : clue)) };
    const puzzle = puzzleOf(thinner);
    if ((await ask("solve", { puzzle }, { signal })).verdict !== "unique") continue;
    const graded = level === "expert" ? level : (await ask("grade", { puzzle }, { signal })).level;
    if (!graded || LEVELS.indexOf(graded) > LEVELS.indexOf(level)) continue;
    draft = thinner;
    reached?.(draft);
  }
  return draft;
}

/**
 * Clues that leave the drawn loop as the only solution, or none if another loop has all the same clues.
 * @param {Draft} draft @param {number[]} counts The drawn loop's clues. @param {AbortSignal} signal
 * @returns {Promise<PlacedClue[]>}
 */
export async function cluesForLoop(draft, counts, signal) {
  const { graph } = draft.board;
  const trial = { ...draft, symmetry: "none", clues: draft.clues.slice() };
  const added = [];
  for (;;) {
    const { loop = [], other_loop } = await ask("solve", { puzzle: puzzleOf(trial) }, { signal });
    if (!other_loop) break;
    const solutions = [loop, other_loop].map((edges) => countLines(graph, linesOf(graph, edges)));
    const differing = [...counts.keys()].filter((face) =>
      solutions.some((solution) => solution[face] !== counts[face]),
    );
    if (!differing.length) return [];
    // Where the solutions differ widely one clue would settle little, so every few get one.
    for (const face of differing.filter((_, i) => i % 5 === 0)) {
      trial.clues[face] = counts[face];
      added.push(face);
    }
  }
  const { clues } = await thinOut(trial, added, "expert", signal);
  return added.filter((face) => clues[face] !== null).map((face) => ({ face, clue: counts[face] }));
}

/**
 * Adds clues that make a draft unique, and the partners that its symmetry asks for.
 * @param {Draft} draft @param {PlacedClue[]} suggested @param {AbortSignal} signal
 */
export async function addClues(draft, suggested, signal) {
  const next = { ...draft, clues: draft.clues.slice() };
  for (const { face, clue } of suggested) next.clues[face] = clue;
  if (draft.symmetry === "none") return next;
  const { loop = [] } = await ask("solve", { puzzle: puzzleOf(next) }, { signal });
  return withPendingFilled(next, countLines(draft.board.graph, linesOf(draft.board.graph, loop)));
}
