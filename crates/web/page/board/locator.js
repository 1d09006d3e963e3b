// Finds what lies at a point or in a box, through a grid of buckets.

import { UNIT, boxOf, distance, least } from "./graph.js";

/** @import { Point } from "../engine/types.js" */
/** @import { Box, Graph, Kind, Place } from "./graph.js" */

/** How far outside the board a press still finds an edge. */
const REACH = 0.6 * UNIT;

export class Locator {
  /** @type {number[][]} */
  #buckets = [];

  /** @param {Graph} graph */
  constructor(graph) {
    this.graph = graph;
    const [left, top, right, bottom] = graph.bounds;
    // A sprawling board gets larger buckets, so that there are never many more than faces.
    this.side = Math.max(
      UNIT,
      Math.sqrt(((right - left) * (bottom - top)) / graph.faces.length),
      (right - left + bottom - top) / graph.faces.length,
    );
    this.columns = Math.floor((right - left) / this.side) + 1;
    this.rows = Math.floor((bottom - top) / this.side) + 1;
    graph.faces.forEach((_, index) => {
      for (const bucket of this.#under(boxOf(graph.outline({ kind: "face", index }))))
        (this.#buckets[bucket] ??= []).push(index);
    });
  }

  /** The faces that may touch any of some boxes. @param {Box[]} boxes */
  facesIn(...boxes) {
    /** @type {Set<number>} */
    const faces = new Set();
    for (const box of boxes)
      for (const bucket of this.#under(box)) this.#buckets[bucket]?.forEach((face) => faces.add(face));
    return [...faces];
  }

  /** The place of this kind that a press at a point means. @param {Kind} kind @param {Point} point @returns {Place | undefined} */
  find(kind, point) {
    const { graph } = this;
    const near = this.facesIn(boxOf([point], REACH));
    const face = near.find((index) => encloses(graph.outline({ kind: "face", index }), point));
    const within = (/** @type {number} */ gap) => (face !== undefined || gap < REACH ? gap : Infinity);
    let index = face;
    if (kind === "edge")
      index = least(
        near.flatMap((face) => graph.faces[face].edges),
        (edge) => within(graph.project(edge, point).off),
      );
    if (kind === "dot")
      index = least(
        near.flatMap((face) => graph.faces[face].dots),
        (dot) => within(distance(graph.dots[dot], point)),
      );
    if (kind === "corner" && face !== undefined)
      index = least(graph.cornersOf[face], (corner) => distance(graph.dots[graph.corners[corner].dot], point));
    return index === undefined ? undefined : { kind, index };
  }

  /** Whether a point is in the middle of a face, where no edge is clearly meant. @param {Point} point */
  isAtCellCentre(point) {
    const place = this.find("face", point);
    const face = place && this.graph.faces[place.index];
    return !!face && distance(face.centre, point) < 0.36 * face.radius;
  }

  /** @param {Box} box */
  *#under([left, top, right, bottom]) {
    const column = (/** @type {number} */ x) => Math.floor((x - this.graph.bounds[0]) / this.side);
    const row = (/** @type {number} */ y) => Math.floor((y - this.graph.bounds[1]) / this.side);
    for (let r = Math.max(0, row(top)); r <= Math.min(this.rows - 1, row(bottom)); r++) {
      for (let c = Math.max(0, column(left)); c <= Math.min(this.columns - 1, column(right)); c++)
        yield r * this.columns + c;
    }
  }
}

/** @param {Point[]} polygon @param {Point} point */
function encloses(polygon, [x, y]) {
  const crossings = polygon.filter(([ax, ay], i) => {
    const [bx, by] = polygon[(i + 1) % polygon.length];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}
