// A position in which one technique decides some edges, for the player to find.

import { CROSS, LINE } from "../board/picture.js";
import { mistakeLights } from "../coach/lights.js";
import { ask } from "../engine/client.js";
import { Game, indexed } from "../game/game.js";
import { findMistakes, rightMarks } from "../game/mistakes.js";
import { withObviousCrosses } from "../game/rules.js";
import { startOf } from "./start.js";

/** @import { Light } from "../board/overlay.js" */
/** @import { Edge, FramedStep, Opened, Technique } from "../engine/types.js" */

/** A game that starts from the puzzle's marks, which cannot be undone. @param {Opened} opened */
export function gameFrom(opened) {
  const game = new Game(opened);
  game.setEdges(opened);
  game.commit();
  game.history = [];
  return game;
}

export class Exercise {
  /** @param {Technique} technique @param {number} seed @param {AbortSignal} signal */
  static async make(technique, seed, signal) {
    const opened = await ask("practice", { technique: technique.name, seed }, { signal });
    const { loop = [] } = await ask("solve", { puzzle: opened.puzzle }, { signal });
    return new Exercise(technique, opened, loop);
  }

  /** @param {Technique} technique @param {Opened & {step: FramedStep}} opened @param {Edge[]} loop */
  constructor(technique, opened, loop) {
    this.technique = technique;
    this.step = opened.step;
    this.game = gameFrom(opened);
    this.wanted = [...indexed(this.game.graph, this.step)];
    this.right = rightMarks(this.game, loop);
    this.start = startOf(this.game, this.step);
  }

  /** The lines, crosses, arcs and shades that go against the solution. */
  get wrong() {
    return findMistakes(this.game, this.right);
  }

  get isFinished() {
    return !this.missing && !this.wrong.length;
  }

  /** Where to start, and what is wrong. @returns {Light[]} */
  get lights() {
    const start = this.missing ? this.start : [];
    return [...start.map((place) => ({ ...place, tone: "support" })), ...mistakeLights(this.game, this.wrong)];
  }

  /** How many lines and crosses are left to mark, until all are found. */
  get missing() {
    const { edges } = this.game;
    const left = this.wanted.filter(([edge, mark]) => edges[edge] !== mark);
    const [lines, crosses] = [LINE, CROSS].map((kind) => left.filter(([, mark]) => mark === kind).length);
    // Once its lines are drawn, a step's crosses need no marking if they have become obvious.
    const obvious = withObviousCrosses(this.game, edges);
    if (!lines && this.step.lines.length && left.every(([edge]) => obvious[edge] === CROSS)) return undefined;
    return left.length ? { lines, crosses } : undefined;
  }
}
