// The engine names places as r2c4, f7 or d12. On a screen, letters that stand on the board are quicker to find.

/** @import { Place } from "../board/graph.js" */
/** @import { NameSpan } from "../engine/types.js" */
/** @typedef {Place & {label: string}} Name */

const LETTERS = { face: "ABCDEFGHJKLMNPQRSTUVWYZ", dot: "pqrstuvwyzbcdefghjkmn" };

/** Hands out letters in order of mention, and remembers them. */
export class Names {
  /** @type {Record<NameSpan["kind"], Map<number, Name>>} */
  #known = { face: new Map(), dot: new Map() };

  /** One name, or for an edge those of its two dots. @param {NameSpan} span @returns {Name[]} */
  of({ kind, indices }) {
    const [letters, known] = [LETTERS[kind], this.#known[kind]];
    return indices.map((index) => {
      const label = letters[known.size % letters.length] + (Math.floor(known.size / letters.length) || "");
      const name = known.get(index) ?? { kind, index, label };
      known.set(index, name);
      return name;
    });
  }
}
