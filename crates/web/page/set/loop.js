// Lines on a board, as LINE (1) or NONE (0) for each edge.

import { INSIDE, LINE, NONE } from "../board/picture.js";
import { sidesOfLoop } from "../game/constraints.js";
import { findPaths } from "../game/rules.js";

/** @import { Graph } from "../board/graph.js" */
/** @import { Edge } from "../engine/types.js" */

/** @param {Graph} graph @param {Edge[]} edges */
export function linesOf(graph, edges) {
  const lines = new Uint8Array(graph.edges.length);
  for (const ends of edges) lines[graph.edgeOf(ends)] = LINE;
  return lines;
}

/** The number of lines at each dot. @param {Graph} graph @param {Uint8Array} lines */
export const degrees = (graph, lines) => graph.edgesAt.map((edges) => edges.filter((edge) => lines[edge]).length);

/** @param {Graph} graph @param {Uint8Array} lines */
export function isOneLoop(graph, lines) {
  const paths = findPaths(graph, lines);
  return paths.length === 1 && paths[0].isLoop;
}

/**
 * INSIDE for each face that the lines enclose, or nothing if they have a loose end.
 * @param {Graph} graph @param {Uint8Array} lines
 */
export function insideOf(graph, lines) {
  if (degrees(graph, lines).some((degree) => degree % 2)) return undefined;
  return sidesOfLoop(graph, lines).map((side) => (side === INSIDE ? INSIDE : NONE));
}
