// Holds every kind of mark against the solution.

import { CROSS, DOUBLE, LINE, SINGLE } from "../board/picture.js";
import { sidesOfLoop } from "./rules.js";

/** @import { Place } from "../board/graph.js" */
/** @import { Edge } from "../engine/types.js" */
/** @import { Game } from "./game.js" */

/** The right mark for each slot of a game. @param {Game} game @param {Edge[]} loop */
export function rightMarks({ graph, firstSlot, depthSlot }, loop) {
  const right = new Uint8Array(depthSlot).fill(CROSS, 0, graph.edges.length);
  for (const ends of loop) right[graph.edgeOf(ends)] = LINE;
  right.set(sidesOfLoop(graph, right), firstSlot.face);
  right.set(
    graph.corners.map(({ edges: [a, b] }) => (right[a] === right[b] ? DOUBLE : SINGLE)),
    firstSlot.corner,
  );
  return right;
}

/** @param {Game} game @param {Uint8Array} right @returns {Place[]} */
export function findMistakes(game, right) {
  const layers = /** @type {const} */ ([
    ["edge", game.edges],
    ["face", game.shades],
    ["corner", game.arcs],
  ]);
  return layers.flatMap(([kind, marks]) =>
    [...marks.keys()]
      .filter((index) => marks[index] && marks[index] !== right[game.slotOf({ kind, index })])
      .map((index) => ({ kind, index })),
  );
}
