// A stored puzzle's cells and clues, read without the engine, so that the list works while the engine does not.

/** @import { Clue, Point, Puzzle } from "../engine/types.js" */
/** @typedef {{dots: Point[], faces: number[][], clues: Clue[]}} Sketch */

/** Throws if the puzzle is not in the form that the engine writes. @param {Puzzle} puzzle @returns {Sketch} */
export function sketchOf({ cols, clues, vertices = [], faces = [] }) {
  const sketch = cols ? squareSketch(cols, /** @type {string[]} */ (clues)) : { dots: vertices, faces, clues };
  const isWhole =
    sketch.faces.length > 0 &&
    sketch.faces.length === sketch.clues.length &&
    sketch.clues.every(isClue) &&
    sketch.faces.every((face) => face.every((dot) => sketch.dots[dot].every(Number.isFinite)));
  if (!isWhole) throw new Error("the puzzle is damaged");
  return /** @type {Sketch} */ (sketch);
}

/** @param {unknown} value */
export const isClue = (value) =>
  value === null || value === "?" || value === "S" || value === "W" || Number.isInteger(value);

/** @param {number} cols @param {string[]} rows @returns {Sketch} */
function squareSketch(cols, rows) {
  if (rows.some((row) => row.length !== cols)) throw new Error("the rows differ in length");
  const across = cols + 1;
  /** @type {Sketch} */
  const sketch = { dots: [], faces: [], clues: [] };
  for (let dot = 0; dot < across * (rows.length + 1); dot++) sketch.dots.push([dot % across, Math.floor(dot / across)]);
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      if (letter === "#") return;
      const corner = y * across + x;
      sketch.faces.push([corner, corner + 1, corner + across + 1, corner + across]);
      sketch.clues.push(letter === "." ? null : isClue(letter) ? /** @type {Clue} */ (letter) : Number(letter));
    }),
  );
  return sketch;
}
