// Edits that take many questions to the engine.

import { ask } from "../engine/client.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { isOpen, partnersOf, pendingFaces, puzzleOf, withPendingFilled } from "./draft.js";
import { cluesOfLoop, rightNumbers } from "./fit.js";
import { linesOf } from "./loop.js";

/** @import { Clue, Level, PlacedClue } from "../engine/types.js" */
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
  const mayGo = (/** @type {number} */ face) => spare.has(face) || isOpen(draft.clues[face]);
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
 * @param {Draft} draft @param {Clue[]} counts The drawn loop's clues. @param {AbortSignal} signal
 * @returns {Promise<PlacedClue[]>}
 */
export async function cluesForLoop(draft, counts, signal) {
  const { graph } = draft.board;
  const trial = { ...draft, symmetry: "none", clues: draft.clues.slice() };
  // The setter's own places come first, and are the last to be given up.
  const places = [...counts.keys()].filter((face) => draft.clues[face] === "?");
  for (const face of places) trial.clues[face] = counts[face];
  const added = [];
  for (;;) {
    const { loop = [], other_loop } = await ask("solve", { puzzle: puzzleOf(trial) }, { signal });
    if (!other_loop) break;
    const solutions = [loop, other_loop].map((edges) => rightNumbers(draft, linesOf(graph, edges)));
    const differing = [...counts.keys()].filter(
      (face) => trial.clues[face] === null && solutions.some((right) => !right[face].includes(Number(counts[face]))),
    );
    if (!differing.length) return [];
    // Where the solutions differ widely one clue would settle little, so every few get one.
    for (const face of differing.filter((_, i) => i % 5 === 0)) {
      trial.clues[face] = counts[face];
      added.push(face);
    }
  }
  const { clues } = await thinOut(await thinOut(trial, added, "expert", signal), places, "expert", signal);
  return [...places, ...added].filter((face) => clues[face] !== null).map((face) => ({ face, clue: counts[face] }));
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
  return withPendingFilled(next, cluesOfLoop(next, linesOf(draft.board.graph, loop)));
}

/**
 * A puzzle with one solution that keeps the draft's digits, places, lines and symmetry. Each call gives another.
 * @param {Draft} draft @param {AbortSignal} signal @returns {Promise<Draft>}
 */
export async function completeTheme(draft, signal) {
  const { graph } = draft.board;
  const lines = graph.edges.filter((_, edge) => draft.lines[edge]);
  const seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  const wish = { puzzle: { ...puzzleOf(draft), lines }, symmetry: draft.symmetry, seed };
  const { clues, loop } = await ask("complete", wish, { signal });
  const pending = new Set(pendingFaces(draft));
  const added = clues.filter((clue, face) => clue !== null && draft.clues[face] === null && !pending.has(face));
  toast(t("theme-completed", { count: added.length }));
  return { ...draft, clues, lines: lines.length ? linesOf(graph, loop) : draft.lines };
}
