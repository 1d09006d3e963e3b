// The time and the help that went into a game. Starting a solved game again begins a new attempt, and Undo goes
// back to the one before.

/** @import { Attempt } from "../store/types.js" */
/** @import { Game, Move } from "./game.js" */

export class Attempts {
  /** Each attempt, by the move that began it. The first has none. @type {Map<Move | undefined, Attempt>} */
  #byMove;

  /** @param {Game} game @param {Attempt[]} saved */
  constructor(game, saved) {
    this.game = game;
    const moves = this.#moves();
    const placed = saved.filter(({ from }, i) => i === 0 || moves[from - 1]);
    this.#byMove = new Map(placed.map((attempt) => [moves[attempt.from - 1], { ...attempt }]));
  }

  get current() {
    const made = this.#within(this.game.history);
    return made[made.length - 1];
  }

  /** The last move began a new attempt. */
  begin() {
    const { history } = this.game;
    this.#byMove.set(history.at(-1), { from: history.length, seconds: 0, hints: 0 });
  }

  /** Those that Undo and Redo can still reach. */
  toSave() {
    return this.#within(this.#moves()).map((attempt) => ({ ...attempt, seconds: Math.floor(attempt.seconds) }));
  }

  #moves() {
    return [...this.game.history, ...[...this.game.future].reverse()];
  }

  /** @param {Move[]} moves */
  #within(moves) {
    return [...this.#byMove].filter(([move, { from }]) => moves[from - 1] === move).map(([, attempt]) => attempt);
  }
}
