// The keyboard's place on the board. It stands on a dot and points along an edge, or rests in a face.

import { bearing, distance, least, turn } from "./graph.js";

/** @import { Graph, Kind, Place } from "./graph.js" */

/** The angle between two bearings. @param {number} a @param {number} b */
const gap = (a, b) => Math.min(turn(a, b), turn(b, a));

export class Cursor {
  /** @param {Graph} graph */
  constructor(graph) {
    this.graph = graph;
    this.face = 0;
    this.dot = graph.faces[0].dots[0];
    this.edge = graph.faces[0].edges[0];
  }

  /** @param {Kind} kind @returns {Place} */
  place(kind) {
    if (kind !== "corner") return { kind, index: this[kind] };
    const corners = this.graph.cornersAt[this.dot];
    return { kind, index: corners.find((corner) => this.graph.corners[corner].edges[0] === this.edge) ?? corners[0] };
  }

  /** @param {Place} place */
  moveTo({ kind, index }) {
    const { edges, faces, corners, cornersAt, edgesAt } = this.graph;
    if (kind === "face") [this.dot, this.edge] = [faces[index].dots[0], faces[index].edges[0]];
    if (kind === "edge") [this.dot, this.edge] = [edges[index].includes(this.dot) ? this.dot : edges[index][0], index];
    if (kind === "dot") [this.dot, this.edge] = [index, edgesAt[index][0]];
    if (kind === "corner") [this.dot, this.edge] = [corners[index].dot, corners[index].edges[0]];
    this.face = kind === "face" ? index : corners[cornersAt[this.dot][0]].face;
  }

  /** Moves one place towards a bearing, and says whether it could. @param {Kind} kind @param {number} towards */
  step(kind, towards) {
    const { graph } = this;
    const deviation = (/** @type {number} */ heading) =>
      gap(heading, towards) < 1.5 ? gap(heading, towards) : Infinity;
    if (kind === "face") {
      const { centre, dots } = graph.faces[this.face];
      const near = dots
        .flatMap((dot) => graph.cornersAt[dot].map((corner) => graph.corners[corner].face))
        .filter((face) => face !== this.face);
      const index = least(
        near,
        (face) =>
          distance(centre, graph.faces[face].centre) * (1 + deviation(bearing(centre, graph.faces[face].centre))),
      );
      if (index !== undefined) this.moveTo({ kind, index });
      return index !== undefined;
    }
    // The edge pointed along is preferred, so that turning first reaches every edge of a crowded dot.
    const edge =
      gap(graph.heading(this.edge, this.dot), towards) < 0.8
        ? this.edge
        : least(graph.edgesAt[this.dot], (edge) => deviation(graph.heading(edge, this.dot)));
    if (edge === undefined) return false;
    this.dot = graph.across(edge, this.dot);
    this.moveTo({ kind: "edge", index: edge });
    return true;
  }

  /** Turns to the dot's next edge, or moves to the next face round it. @param {Kind} kind */
  turn(kind) {
    const fan = this.graph.edgesAt[this.dot];
    this.edge = fan[(fan.indexOf(this.edge) + 1) % fan.length];
    if (kind === "face") this.face = this.graph.corners[this.place("corner").index].face;
  }
}
