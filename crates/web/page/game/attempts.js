// The time and the help that went into a game. Starting a solved game again begins a new attempt, and Undo goes
// back to the one before. A win is kept even when Undo and Redo no longer reach it.

/** @import { Attempt } from "../store/types.js" */
/** @import { Game, Move } from "./game.js" */

export class Attempts {
  /** Each attempt, by the move that began it. The first has none. @type {Map<Move | undefined, Attempt>} */
  #byMove;
  /** @type {Attempt[]} */
  #detached;

  /** @param {Game} game @param {Attempt[]} saved */
  constructor(game, saved) {
    this.game = game;
    const moves = this.#moves();
    const placed = saved.filter(({ from, isDetached }, i) => i === 0 || (!isDetached && moves[from - 1]));
    this.#detached = saved.filter((attempt) => attempt.isWon && !placed.includes(attempt));
    this.#byMove = new Map(placed.map((attempt) => [moves[attempt.from - 1], { ...attempt }]));
  }

  get current() {
    const made = this.#within(this.game.history);
    return made[made.length - 1];
  }

  /** The last move began a new attempt. */
  begin() {
    const { history } = this.game;
    const hasWatched = this.#all().some((attempt) => attempt.hasWatched || attempt.hasWatchedSince);
    this.#byMove.set(history.at(-1), { from: history.length, seconds: 0, hints: 0, ...(hasWatched && { hasWatched }) });
  }

  /** Watching the solve helps every attempt that is not yet won. */
  noteWatched() {
    for (const attempt of this.#byMove.values()) attempt[attempt.isWon ? "hasWatchedSince" : "hasWatched"] = true;
  }

  /** Those that Undo and Redo can still reach, and then the other wins. */
  toSave() {
    const reachable = this.#within(this.#moves());
    const wins = this.#all().filter((attempt) => attempt.isWon && !reachable.includes(attempt));
    return [...reachable, ...wins.map((win) => ({ ...win, isDetached: true }))].map((attempt) => ({
      ...attempt,
      seconds: Math.floor(attempt.seconds),
    }));
  }

  #all() {
    return [...this.#detached, ...this.#byMove.values()];
  }

  #moves() {
    return [...this.game.history, ...[...this.game.future].reverse()];
  }

  /** @param {Move[]} moves */
  #within(moves) {
    return [...this.#byMove].filter(([move, { from }]) => moves[from - 1] === move).map(([, attempt]) => attempt);
  }
}
