// Placing queens by hand, and asking whether they can be completed.

import { ask } from "../engine/client.js";
import { ScreenState } from "../store/state.js";
import { button, iconButton } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { clashes, nameOf, squaresOf } from "./chessboard.js";

/** @import { Square } from "../engine/types.js" */
/** @import { Chessboard } from "./chessboard.js" */
/** @import { Mode } from "./index.js" */

/**
 * The queens on each size of board, with their undo and redo. A move lists the squares that it filled or emptied.
 * @type {ScreenState<{queens: Square[], history?: Square[][], future?: Square[][]}>}
 */
const placements = new ScreenState("queens-placed", 1, (value, size) => {
  const isOnBoard = (/** @type {unknown} */ at) => Number.isInteger(at) && Number(at) >= 0 && Number(at) < Number(size);
  const isSquare = (/** @type {unknown} */ square) =>
    Array.isArray(square) && square.length === 2 && square.every(isOnBoard);
  const isSquares = (/** @type {unknown} */ list) => Array.isArray(list) && list.every(isSquare);
  const { queens, history = [], future = [] } = Object(value);
  return isSquares(queens) && [history, future].every((moves) => Array.isArray(moves) && moves.every(isSquares));
});

/** @param {Chessboard} board @returns {Mode} */
export function placeMode(board) {
  let n = 0;
  /** @type {Square[]} */
  let queens = [];
  /** @type {Square[][][]} */
  let [history, future] = [[], []];
  let work = new AbortController();
  const notes = el("div", { class: "card stack", role: "status" });

  /** @param {string} heading @param {string} words @param {HTMLElement} [action] */
  const say = (heading, words, action) =>
    fill(notes, el("h3", {}, heading), el("p", {}, words), action && el("div", {}, action));

  /** Fills those squares that are empty, and empties the rest. @param {Square[]} squares @param {Square[][]} history @param {Square[][]} future */
  function flip(squares, history, future) {
    /** @type {(some: Square[], others: Square[]) => Square[]} */
    const without = (some, others) =>
      some.filter((square) => !others.some((other) => String(other) === String(square)));
    placements.set(String(n), { queens: [...without(queens, squares), ...without(squares, queens)], history, future });
    render();
  }

  const move = (/** @type {Square[]} */ squares) => flip(squares, [...history, squares], []);

  function undo() {
    const last = history.at(-1);
    if (last) flip(last, history.slice(0, -1), [...future, last]);
  }

  function redo() {
    const next = future.at(-1);
    if (next) flip(next, [...history, next], future.slice(0, -1));
  }

  function render() {
    work.abort();
    ({ queens, history = [], future = [] } = placements.get(String(n)) ?? { queens: [] });
    board.draw({ n, queens, showsAttacks: true });
    const [first, second] = clashes(queens)[0]?.map((square) => nameOf(n, square)) ?? [];
    const count = t("queens-placed", { placed: queens.length, count: n });
    if (first) say(count, t("queens-clash", { first, second }));
    else if (queens.length === n) say(t("solved"), t("queens-solved", { count: n }));
    else say(count, t("queens-rules"));
    [clear.disabled, undoButton.disabled, redoButton.disabled] = [!queens.length, !history.length, !future.length];
  }

  async function complete() {
    work.abort();
    const { signal } = (work = new AbortController());
    try {
      const { columns, reason = "" } = await ask("queens_complete", { n, queens }, { signal });
      if (!columns) return say(t("complete-no"), sentence(reason));
      const show = () => {
        board.draw({ n, queens, ghosts: squaresOf(columns) });
        say(t("complete-yes"), t("complete-shown"));
        question.focus();
      };
      say(
        t("complete-yes"),
        t("complete-yes-note"),
        queens.length < n ? button(t("complete-show"), show, { icon: "eye", look: "small" }) : undefined,
      );
    } catch (error) {
      if (!signal.aborted) say(t("complete-failed"), sentence(error));
    }
  }

  const clear = iconButton("trash", t("clear"), () => move(queens));
  const [undoButton, redoButton] = [iconButton("undo", t("undo"), undo), iconButton("redo", t("redo"), redo)];
  const question = button(t("complete-question"), complete, { look: "primary" });
  placements.onChange((size) => board.onPress && size === String(n) && render());
  return {
    largest: 16,
    dock: el("div", { class: "row fill placing" }, question, undoButton, redoButton, clear),
    keys: { z: ({ shiftKey }) => (shiftKey ? redo() : undo()), y: redo },
    notes,
    start(size) {
      board.onPress = (square) => move([square]);
      n = size;
      render();
    },
    stop() {
      work.abort();
      board.onPress = undefined;
    },
  };
}
