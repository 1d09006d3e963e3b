// The rules, as four small puzzles.

import { ask } from "../engine/client.js";

/** @import { Edge, Opened } from "../engine/types.js" */

/**
 * @typedef {object} Rule
 * @property {string} name What progress is stored under.
 * @property {string} title
 * @property {string} text
 * @property {string} praise Said once it is solved.
 * @property {(signal: AbortSignal) => Promise<Opened>} load
 */

/** @param {string[]} clues @param {number[][]} [paths] Lines that are already drawn, as runs of dots. @returns {Rule["load"]} */
function square(clues, paths = []) {
  const lines = paths.flatMap((dots) => dots.slice(1).map((dot, i) => /** @type {Edge} */ ([dots[i], dot])));
  return (signal) => ask("open", { puzzle: { version: 1, clues, lines } }, { signal });
}

/** @type {Rule[]} */
export const RULES = [
  {
    name: "rule-numbers",
    title: "Numbers count lines",
    text: "Join the dots into one loop. A number says how many of its cell's sides are lines. Tap an edge, or drag from dot to dot.",
    praise: "Each 3 has just three lines round it.",
    load: square(["33"]),
  },
  {
    name: "rule-crosses",
    title: "Cross out what cannot be",
    text: "No side of a 0 is a line, and a blank cell may have any number. Note such edges with a cross: right-click, tap twice or use the Cross tool. Then look at the 3.",
    praise: "Crosses are only notes: a win needs just the loop.",
    load: square([".0.", ".3.", "..."]),
  },
  {
    name: "rule-one-loop",
    title: "Only one loop",
    text: "The loop never branches or crosses itself, and there is just one. Two lines are missing here. Two pairs would meet the 2, but only one pair makes a single loop.",
    praise: "The other pair would have made two loops. That is all the rules.",
    load: square(
      ["3.3", ".2."],
      [
        [5, 1, 0, 4, 8, 9],
        [6, 2, 3, 7, 11, 10],
      ],
    ),
  },
  {
    name: "rule-tilings",
    title: "Any shape of cell",
    text: "The rules are the same on every tiling. A hexagon has six sides, so a 5 leaves out just one. If you are stuck, take a hint.",
    praise: "You are ready to play, or to practise a technique.",
    async load(signal) {
      const { puzzle } = await ask("blank", { tiling: "hexagonal", width: 3, height: 3 }, { signal });
      return ask("open", { puzzle: { ...puzzle, clues: [null, 3, null, 2, 5, null, null, 5] } }, { signal });
    },
  },
];
