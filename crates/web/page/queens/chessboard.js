// A chessboard of buttons, with queens and what they attack.

import { el, fill, svg } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { Square } from "../engine/types.js" */

/**
 * @typedef {object} Scene
 * @property {number} n
 * @property {Square[]} queens
 * @property {Square[]} [ghosts] Queens that are only suggested.
 * @property {Square} [lifted] Where a queen has just been taken off.
 * @property {boolean} [showsAttacks]
 * @property {boolean} [hidesClashes]
 * @property {number} [row] A row to pick out.
 */

const CROWN =
  "M24 70L15 35l17 17 2-27 13 25 3-29 3 29 13-25 2 27 17-17-9 35zM25 76h50v6H25z" +
  [
    [15, 32],
    [34, 22],
    [50, 18],
    [66, 22],
    [85, 32],
  ]
    .map(([x, y]) => `M${x - 3} ${y}a3 3 0 1 0 6 0a3 3 0 1 0-6 0`)
    .join("");
/** @type {Record<string, Square | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Whether two different squares share a row, a column or a diagonal. @param {Square} a @param {Square} b */
function attacks(a, b) {
  const [down, across] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  return down + across > 0 && (!down || !across || down === across);
}

/** The pairs of queens that attack each other. @param {Square[]} queens */
export const clashes = (queens) =>
  queens.flatMap((a, i) =>
    queens
      .slice(0, i)
      .filter((b) => attacks(a, b))
      .map((b) => [b, a]),
  );

/** As in chess, with a1 at the bottom left. @param {number} n @param {Square} square */
export const nameOf = (n, [row, column]) => String.fromCharCode(97 + column) + (n - row);

/** @param {number[]} columns @returns {Square[]} */
export const squaresOf = (columns) => columns.map((column, row) => [row, column]);

export class Chessboard {
  #grid = el("div", { class: "squares", role: "group", "aria-label": t("chessboard") });
  #rays = svg("svg", { class: "rays", "aria-hidden": "true" });
  /** @type {HTMLButtonElement[]} */
  #squares = [];
  element = el("div", { class: "chessboard" }, this.#grid, this.#rays);
  /** Without one, the board is only to look at. @type {((square: Square) => void) | undefined} */
  onPress;

  /** @param {Scene} scene */
  draw({ n, queens, ghosts = [], lifted, showsAttacks, hidesClashes, row: litRow }) {
    if (this.#squares.length !== n * n) this.#build(n);
    const pairs = hidesClashes ? [] : clashes(queens);
    this.#squares.forEach((button, index) => {
      /** @type {Square} */
      const square = [Math.floor(index / n), index % n];
      const isHere = (/** @type {Square} */ [row, column]) => row === square[0] && column === square[1];
      const holds = Object.entries({
        "attacked-queen": pairs.flat().some(isHere),
        queen: queens.some(isHere),
        "suggested-queen": ghosts.some(isHere),
        "lifted-queen": lifted && isHere(lifted),
        attacked: showsAttacks && queens.some((queen) => attacks(queen, square)),
      }).find(([, isSo]) => isSo)?.[0];
      button.dataset.holds = holds ?? "";
      button.ariaLabel = t("square-label", { square: nameOf(n, square), holds: holds ?? "nothing" });
      button.disabled = !this.onPress;
      button.classList.toggle("lit", square[0] === litRow);
    });
    const centre = (/** @type {Square} */ [row, column]) => `${column + 0.5} ${row + 0.5}`;
    fill(this.#rays, svg("path", { d: pairs.map(([a, b]) => `M${centre(a)}L${centre(b)}`).join("") }));
  }

  /** @param {number} n */
  #build(n) {
    this.element.style.setProperty("--n", String(n));
    this.#rays.setAttribute("viewBox", `0 0 ${n} ${n}`);
    this.#squares = Array.from({ length: n * n }, (_, index) => {
      const [row, column] = [Math.floor(index / n), index % n];
      const name = nameOf(n, [row, column]);
      const attributes = {
        type: "button",
        class: (n - row + column) % 2 ? "dark" : "light",
        tabindex: index ? -1 : 0,
        "data-file": row === n - 1 && name[0],
        "data-rank": column === 0 && name.slice(1),
        onclick: () => this.onPress?.([row, column]),
        // The board is one stop for Tab, and the arrows move within it.
        onfocus: () => this.#squares.forEach((button, other) => (button.tabIndex = other === index ? 0 : -1)),
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          const step = ARROWS[event.key];
          if (!step) return;
          event.preventDefault();
          const [down, across] = [row + step[0], column + step[1]].map((at) => Math.max(0, Math.min(n - 1, at)));
          this.#squares[down * n + across].focus();
        },
      };
      return el(
        "button",
        attributes,
        svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, svg("path", { d: CROWN })),
      );
    });
    fill(this.#grid, ...this.#squares);
  }
}
