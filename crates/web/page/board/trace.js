// Turns the path of a drag into the edges that it runs along.

import { least } from "./graph.js";

/** @import { Point } from "../engine/types.js" */
/** @import { Graph } from "./graph.js" */

/** How far along an edge the pointer must get. Well over half, so that a wobble at a dot draws nothing. */
const FAR_ENOUGH = 0.66;

/**
 * Returns the function to call with each point of a drag that began at `start`, beside edge `first`.
 * @param {Graph} graph @param {number} first @param {Point} start @param {(edge: number) => void} visit
 * @returns {(point: Point) => void}
 */
export function traceEdges(graph, first, start, visit) {
  const began = graph.project(first, start).along;
  /** The dot last reached. A drag from the middle of an edge has none until it nears an end. */
  let dot = Math.abs(began - 0.5) > 0.2 ? graph.edges[first][Math.round(began)] : undefined;
  return (point) => {
    if (dot === undefined) {
      const { along } = graph.project(first, point);
      if (Math.abs(along - 0.5) < 0.3) return;
      dot = graph.edges[first][Math.round(along)];
      visit(first);
    }
    for (;;) {
      /** @type {number} */
      const from = dot;
      const edge = least(graph.edgesAt[from], (edge) => graph.project(edge, point).off) ?? first;
      const { along } = graph.project(edge, point);
      if ((graph.edges[edge][0] === from ? along : 1 - along) < FAR_ENOUGH) return;
      dot = graph.across(edge, from);
      visit(edge);
    }
  };
}
