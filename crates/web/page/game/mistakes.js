// Holds every kind of mark against the solution.

import { CROSS, DOUBLE, LIAR, LINE, SINGLE, TRUTHFUL, UNVISITED, VISITED } from "../board/picture.js";
import { isVisited, measured, sidesOfLoop } from "./constraints.js";

/** @import { Place } from "../board/graph.js" */
/** @import { Edge } from "../engine/types.js" */
/** @import { Game } from "./game.js" */

/** The right mark for each slot of a game. @param {Game} game @param {Edge[]} loop */
export function rightMarks({ graph, constraints, firstSlot, depthSlot }, loop) {
  const right = new Uint8Array(depthSlot).fill(CROSS, 0, graph.edges.length);
  for (const ends of loop) right[graph.edgeOf(ends)] = LINE;
  right.set(sidesOfLoop(graph, right), firstSlot.face);
  right.set(
    graph.corners.map(({ edges: [a, b] }) => (right[a] === right[b] ? DOUBLE : SINGLE)),
    firstSlot.corner,
  );
  for (const [face, measure, allowed] of constraints.counts)
    right[firstSlot.number + face] = allowed.includes(measured(graph, right, face, measure)[0]) ? TRUTHFUL : LIAR;
  graph.dots.forEach((_, dot) => (right[firstSlot.dot + dot] = isVisited(graph, right, dot) ? VISITED : UNVISITED));
  return right;
}

/** @param {Game} game @param {Uint8Array} right @returns {Place[]} */
export function findMistakes(game, right) {
  return [...right.keys()]
    .filter((slot) => game.marks[slot] && game.marks[slot] !== right[slot])
    .map((slot) => game.placeOf(slot));
}
