// The engine names places as r2c4, f7 or d12. On a screen, letters that stand on the board are quicker to find.

/** @import { Place } from "../board/graph.js" */
/** @import { Game } from "../game/game.js" */
/** @typedef {Place & {label: string, original: string}} Name */

const NAME = /\b(r\d+c\d+|f\d+|d\d+)\b/;
const LETTERS = { face: "ABCDEFGHJKLMNPQRSTUVWYZ", dot: "pqrstuvwyzbcdefghjkmn" };

/** Hands out letters in order of mention, and remembers them. */
export class Names {
  /** @type {Map<string, Name>} */
  #known = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** Splits a text into words and names. @param {string} text @returns {(string | Name)[]} */
  split(text) {
    return text.split(NAME).map((part, i) => (i % 2 ? this.#name(part) : part));
  }

  /** Holes are not numbered as faces, so a cell is found by its corners. @param {number} row @param {number} column */
  #cell(row, column) {
    const { graph, opened } = this.game;
    const stride = (opened.puzzle.cols ?? 0) + 1;
    const bottomRight = row * stride + column;
    const faces = graph.cornersAt[bottomRight].map((corner) => graph.corners[corner].face);
    return faces.find((face) => graph.faces[face].dots.includes(bottomRight - stride - 1)) ?? faces[0];
  }

  /** @param {string} original */
  #name(original) {
    let name = this.#known.get(original);
    if (!name) {
      const kind = original[0] === "d" ? "dot" : "face";
      const [first, column] = original.slice(1).split("c").map(Number);
      const index = original[0] === "r" ? this.#cell(first, column) : first;
      const [letters, used] = [LETTERS[kind], [...this.#known.values()].filter((name) => name.kind === kind).length];
      name = {
        kind,
        index,
        original,
        label: letters[used % letters.length] + (Math.floor(used / letters.length) || ""),
      };
      this.#known.set(original, name);
    }
    return name;
  }
}
