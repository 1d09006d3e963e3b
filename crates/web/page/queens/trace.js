// The engine's recursion, a step at a time. Its attempts are fetched in stretches, and the backtracks lie between them.

import { ask } from "../engine/client.js";

/** @import { Attempt } from "../engine/types.js" */

/**
 * `columns` is the sequence after the step. Going "back" takes the queen in column `lifted` off the next row;
 * `hasReturned` if a deeper call has just ended.
 * @typedef {Attempt | {columns: number[], outcome: "back", lifted: number, hasReturned: boolean}} TraceStep
 */

const STRETCH = 4000;

export class Trace {
  /** The step reached, if the recursion has begun. @type {TraceStep | undefined} */
  step;
  attempts = 0;
  solutions = 0;
  /** The attempts still to come, the next one last. @type {Attempt[]} */
  #ahead = [];
  #isFetched = false;

  /** @param {number} n @param {boolean} prune */
  constructor(n, prune) {
    this.n = n;
    this.prune = prune;
  }

  get isOver() {
    return this.#isFetched && !this.#ahead.length && !this.step?.columns.length;
  }

  /** The k of the call that made the step: how many rows it has to fill. */
  get k() {
    const { columns = [], outcome = "back" } = this.step ?? {};
    return this.n - columns.length + (outcome === "back" ? 0 : 1);
  }

  /** Goes on by `count` steps, but not past a solution. @param {number} count @param {AbortSignal} signal */
  async advance(count, signal) {
    for (let left = count; left > 0 && !this.isOver; left--) {
      if (!this.#ahead.length && !this.#isFetched) {
        const request = { n: this.n, prune: this.prune, from: this.attempts, limit: STRETCH };
        const { attempts, done } = await ask("queens_trace", request, { signal });
        [this.#ahead, this.#isFetched] = [attempts.reverse(), done];
      }
      const [columns, next] = [this.step?.columns ?? [], this.#ahead.at(-1)];
      if (next && next.columns.length > columns.length) {
        this.step = this.#ahead.pop();
        this.attempts++;
        if (next.outcome === "solution") return void this.solutions++;
      } else {
        const [lifted, hasReturned] = [columns[columns.length - 1], this.step?.outcome === "back"];
        this.step = { columns: columns.slice(0, -1), outcome: "back", lifted, hasReturned };
      }
    }
  }
}
