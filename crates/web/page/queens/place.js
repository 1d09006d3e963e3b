// Placing queens by hand, and asking whether they can be completed.

import { ask } from "../engine/client.js";
import { ScreenState } from "../store/state.js";
import { button } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { counted, sentence } from "../ui/text.js";
import { clashes, nameOf, squaresOf } from "./chessboard.js";

/** @import { Square } from "../engine/types.js" */
/** @import { Chessboard } from "./chessboard.js" */
/** @import { Mode } from "./index.js" */

/**
 * The queens on each size of board, and if it has just been cleared, those that were there.
 * @type {ScreenState<{queens: Square[], cleared?: Square[]}>}
 */
const placements = new ScreenState("queens-placed", 1, (value, size) => {
  const isOnBoard = (/** @type {unknown} */ at) => Number.isInteger(at) && Number(at) >= 0 && Number(at) < Number(size);
  const isSquare = (/** @type {unknown} */ square) =>
    Array.isArray(square) && square.length === 2 && square.every(isOnBoard);
  const { queens, cleared = [] } = Object(value);
  return [queens, cleared].every((list) => Array.isArray(list) && list.every(isSquare));
});

/** @param {Chessboard} board @returns {Mode} */
export function placeMode(board) {
  let n = 0;
  /** @type {Square[]} */
  let queens = [];
  let work = new AbortController();
  const notes = el("div", { class: "card stack", role: "status" });

  /** @param {string} heading @param {string} words @param {HTMLElement} [action] */
  const say = (heading, words, action) =>
    fill(notes, el("h3", {}, heading), el("p", {}, words), action && el("div", {}, action));

  /** @param {Square[]} queens @param {Square[]} [cleared] */
  function place(queens, cleared) {
    placements.set(String(n), { queens, cleared });
    render();
  }

  function render() {
    work.abort();
    const { cleared, ...saved } = placements.get(String(n)) ?? { queens: [] };
    queens = saved.queens;
    board.draw({ n, queens, showsAttacks: true });
    const [pair] = clashes(queens);
    const count = `${queens.length} of ${counted(n, "queen")}`;
    if (pair) say(count, `The queens on ${pair.map((square) => nameOf(n, square)).join(" and ")} attack each other.`);
    else if (queens.length === n) say("Solved", `${counted(n, "queen")}, and no two attack each other.`);
    else if (cleared)
      say(
        count,
        "The board is cleared.",
        button("Undo", () => place(cleared), { icon: "undo", look: "small" }),
      );
    else
      say(
        count,
        "Place queens so that no two share a row, a column or a diagonal. A dot marks each square under attack.",
      );
    clear.disabled = !queens.length;
  }

  async function complete() {
    work.abort();
    const { signal } = (work = new AbortController());
    try {
      const { columns, reason = "" } = await ask("queens_complete", { n, queens }, { signal });
      // The engine names each square twice, the second time by its row and column.
      if (!columns) return say("No, it cannot be completed", sentence(reason.replace(/ \[\d+, \d+\]/g, "")));
      const show = () => {
        board.draw({ n, queens, ghosts: squaresOf(columns) });
        say("Yes, it can be completed", "The outlined queens are one way.");
        question.focus();
      };
      say(
        "Yes, it can be completed",
        "There is a solution with all of these queens.",
        queens.length < n ? button("Show one", show, { icon: "eye", look: "small" }) : undefined,
      );
    } catch (error) {
      if (!signal.aborted) say("No answer", sentence(error));
    }
  }

  const clear = button("Clear", () => place([], queens), { icon: "trash" });
  const question = button("Can it be completed?", complete, { look: "primary" });
  placements.onChange((size) => board.onPress && size === String(n) && render());
  return {
    largest: 16,
    dock: el("div", { class: "row fill" }, question, clear),
    notes,
    start(size) {
      board.onPress = (square) => {
        const others = queens.filter((queen) => String(queen) !== String(square));
        place(others.length < queens.length ? others : [...queens, square]);
      };
      n = size;
      render();
    },
    stop() {
      work.abort();
      board.onPress = undefined;
    },
  };
}
