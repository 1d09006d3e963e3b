// The outlines of marks as SVG path data, which the canvas and the overlay both draw.

import { UNIT, turn } from "./graph.js";

/** @import { Point } from "../engine/types.js" */
/** @import { Graph, Place } from "./graph.js" */

/** @param {Point[]} points */
export const polyline = (points) => `M${points.join("L")}`;

/** Half the width of a cross. @param {Graph} graph @param {number} edge */
export const crossArm = (graph, edge) => Math.min(0.085 * UNIT, 0.17 * graph.lengths[edge]);

/** The font size of a clue. @param {Graph} graph @param {number} face */
export const clueSize = (graph, face) => Math.round(Math.min(0.54 * UNIT, 1.4 * graph.faces[face].radius)) || 1;

/** @param {Graph} graph @param {number} edge */
export function crossShape(graph, edge) {
  const [x, y] = graph.middle({ kind: "edge", index: edge });
  const arm = crossArm(graph, edge);
  return `M${x - arm},${y - arm}L${x + arm},${y + arm}M${x + arm},${y - arm}L${x - arm},${y + arm}`;
}

/** Four brackets round a clue. They keep within the face's circle, so they touch no edge. @param {Graph} graph @param {number} face */
export function bracketsShape(graph, face) {
  const {
    centre: [x, y],
    radius,
  } = graph.faces[face];
  const [far, near] = [0.66 * radius, 0.32 * radius];
  const bracket = (/** @type {number} */ dx, /** @type {number} */ dy) =>
    `M${x + dx * near},${y + dy * far}H${x + dx * far}V${y + dy * near}`;
  return bracket(-1, -1) + bracket(1, -1) + bracket(1, 1) + bracket(-1, 1);
}

/** A part of a region's outline: just inside a face, or across an edge from cell to cell. @param {Graph} graph @param {Place} place */
export function outlineShape(graph, place) {
  const [x, y] = graph.middle(place);
  if (place.kind === "face") {
    return `${polyline(graph.outline(place).map(([u, v]) => [x + 0.75 * (u - x), y + 0.75 * (v - y)]))}Z`;
  }
  const cells = graph.beside[place.index].flatMap((face) => graph.faces[face] ?? []);
  return cells.map(({ centre }) => polyline([[x, y], centre])).join("");
}

/** @param {Graph} graph @param {number} corner @param {number} count One arc or two. */
export function arcShape(graph, corner, count) {
  const { dot, edges } = graph.corners[corner];
  const [x, y] = graph.dots[dot];
  const [from, to] = edges.map((edge) => graph.heading(edge, dot));
  const outer = Math.min(0.32 * UNIT, ...edges.map((edge) => 0.44 * graph.lengths[edge]));
  const arc = (/** @type {number} */ radius) => {
    const at = (/** @type {number} */ angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    return `M${at(from)}A${radius},${radius} 0 ${+(turn(from, to) > Math.PI)} 1 ${at(to)}`;
  };
  return count === 1 ? arc(0.88 * outer) : arc(outer) + arc(0.7 * outer);
}

/** A fleece or a head with ears, so that an S is never taken for a 5. @param {Point} centre @param {number} radius @param {boolean} isSheep */
export function animalShape([x, y], radius, isSheep) {
  const at = (/** @type {number} */ u, /** @type {number} */ v) => [x + radius * u, y + radius * v];
  if (!isSheep) {
    const [cheek, ear, brow] = [
      [0.8, 0.35],
      [0.72, -0.9],
      [0.3, -0.58],
    ];
    return `M${at(0, 1)}L${[cheek, ear, brow].map(([u, v]) => at(u, v))} ${[brow, ear, cheek].map(([u, v]) => at(-u, v))}Z`;
  }
  const tufts = Array.from({ length: 10 }, (_, i) => (2 * Math.PI * i) / 9);
  return `M${tufts.map((angle) => at(0.82 * Math.cos(angle), 0.82 * Math.sin(angle))).join(`A${0.3 * radius},${0.3 * radius} 0 0 1 `)}`;
}
