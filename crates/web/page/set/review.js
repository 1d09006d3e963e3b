// What the engine makes of a draft: the verdict first, and the slower findings as they come.

import { techniques } from "../coach/techniques.js";
import { ask } from "../engine/client.js";
import { sentence } from "../ui/text.js";
import { intendedClues, puzzleOf } from "./draft.js";
import { linesOf } from "./loop.js";
import { cluesForLoop } from "./refine.js";

/** @import { Analysis, KeyStep, Technique, Verdict } from "../engine/types.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Review
 * @property {Verdict} [verdict]
 * @property {Uint8Array} [solution] If it is the only one.
 * @property {Analysis} [analysis] With several solutions, it may get its `suggested_clues` later.
 * @property {KeyStep[]} [keySteps] With one solution. They come after the analysis.
 * @property {Map<string, Technique>} [techniques] For the titles of those in the analysis.
 * @property {boolean} [keepsLoop] The suggested clues lead to the drawn loop.
 * @property {boolean} [isDone]
 * @property {string} [failure]
 */

/**
 * Calls `tell` each time that more is known, and never once aborted.
 * @param {Draft} draft @param {AbortSignal} signal @param {(review: Review) => void} tell
 */
export async function reviewDraft(draft, signal, tell) {
  /** @type {Review} */
  let known = {};
  const learn = (/** @type {Review} */ more) => signal.aborted || tell((known = { ...known, ...more }));
  try {
    const puzzle = puzzleOf(draft);
    const { verdict, loop = [] } = await ask("solve", { puzzle }, { signal });
    learn({ verdict, solution: verdict === "unique" ? linesOf(draft.board.graph, loop) : undefined });
    const analysis = await ask("analyze", { puzzle }, { signal });
    const counts = verdict === "multiple" && intendedClues(draft);
    if (counts) {
      learn({ analysis: { ...analysis, suggested_clues: undefined }, keepsLoop: true });
      analysis.suggested_clues = await cluesForLoop(draft, counts, signal);
    }
    if (verdict === "unique") {
      learn({ analysis, techniques: await techniques(signal) });
      known.keySteps = (await ask("brief", { puzzle }, { signal })).steps;
    }
    learn({ analysis, isDone: true });
  } catch (error) {
    learn({ failure: sentence(error), isDone: true });
  }
}
