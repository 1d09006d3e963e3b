// A board's geometry with its adjacency, scaled so that the average face has the area of a square of side UNIT.

/** @import { Edge, Geometry, Point } from "../engine/types.js" */
/** @typedef {"edge" | "face" | "dot" | "corner"} Kind */
/** @typedef {{kind: Kind, index: number, isNumber?: boolean}} Place `isNumber` means the number in a face, and not the face. */
/** @typedef {[number, number, number, number]} Box Left, top, right and bottom. */
/** @typedef {{face: number, dot: number, edges: [number, number]}} Corner Its edges leave and reach the dot, clockwise round the face. */

export const UNIT = 40;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Point} from @param {Point} to */
export const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** The clockwise turn from one bearing to another, from 0 to 2π. @param {number} from @param {number} to */
export const turn = (from, to) => (to - from + 4 * Math.PI) % (2 * Math.PI);

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** @param {Point[]} points @param {number} [margin] @returns {Box} */
export function boxOf(points, margin = 0) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points)
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  return [left - margin, top - margin, right + margin, bottom + margin];
}

export class Graph {
  /** @param {Geometry} geometry */
  constructor({ dots, edges, faces, beside, holes }) {
    const area = faces.reduce((sum, face) => sum + areaOf(face.dots.map((dot) => dots[dot])), 0);
    const scale = UNIT / Math.sqrt(area / faces.length);
    const [x0, y0] = dots[edges[0][0]];
    /** @type {(point: Point) => Point} */
    const scaled = ([x, y]) => [(x - x0) * scale, (y - y0) * scale];
    this.dots = dots.map(scaled);
    this.edges = edges;
    this.beside = beside;
    this.holes = holes;
    this.faces = faces.map((face) => ({ ...face, centre: scaled(face.centre), radius: face.radius * scale }));
    this.lengths = edges.map(([a, b]) => distance(this.dots[a], this.dots[b]));

    /** The edges at each dot, clockwise. @type {number[][]} */
    this.edgesAt = dots.map(() => []);
    edges.forEach((ends, edge) => ends.forEach((dot) => this.edgesAt[dot].push(edge)));
    this.edgesAt.forEach((fan, dot) => fan.sort((a, b) => this.heading(a, dot) - this.heading(b, dot)));

    /** @type {Corner[]} */
    this.corners = [];
    /** @type {number[][]} */
    this.cornersAt = dots.map(() => []);
    this.cornersOf = faces.map(({ dots, edges }, face) =>
      dots.map((dot, i) => {
        this.cornersAt[dot].push(this.corners.length);
        return this.corners.push({ face, dot, edges: [edges[i], edges[(i || edges.length) - 1]] }) - 1;
      }),
    );

    this.bounds = boxOf(this.dots.filter((_, dot) => this.edgesAt[dot].length));
    this.medianLength = Float64Array.from(this.lengths).sort()[edges.length >> 1];
    /** How heavy marks are, against those of a square board: lighter where edges are short. */
    this.weight = Math.min(1, Math.max(0.72, (1.15 * this.medianLength) / UNIT));
  }

  /** The edge between two dots, or -1. @param {Edge} ends */
  edgeOf([a, b]) {
    return this.edgesAt[a]?.find((edge) => this.across(edge, a) === b) ?? -1;
  }

  /** A face's corner at a dot, or -1. @param {number} face @param {number} dot */
  cornerOf(face, dot) {
    return this.cornersAt[dot]?.find((corner) => this.corners[corner].face === face) ?? -1;
  }

  /** The other end of an edge. @param {number} edge @param {number} dot */
  across(edge, dot) {
    return this.edges[edge][0] + this.edges[edge][1] - dot;
  }

  /** The bearing of an edge as it leaves a dot. @param {number} edge @param {number} dot */
  heading(edge, dot) {
    return bearing(this.dots[dot], this.dots[this.across(edge, dot)]);
  }

  /** The points that outline a place. @param {Place} place @returns {Point[]} */
  outline({ kind, index }) {
    if (kind === "edge") return this.edges[index].map((dot) => this.dots[dot]);
    if (kind === "face") return this.faces[index].dots.map((dot) => this.dots[dot]);
    return [this.dots[kind === "dot" ? index : this.corners[index].dot]];
  }

  /** The point at which one would aim for a place. @param {Place} place @returns {Point} */
  middle(place) {
    if (place.kind === "face") return this.faces[place.index].centre;
    const [a, b = a] = this.outline(place);
    return place.kind === "corner"
      ? between(a, this.faces[this.corners[place.index].face].centre, 0.4)
      : between(a, b, 0.5);
  }

  /** How far along an edge a point lies, from 0 to 1, and how far off it. @param {number} edge @param {Point} point */
  project(edge, point) {
    const [a, b] = this.edges[edge].map((dot) => this.dots[dot]);
    const share = ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / this.lengths[edge] ** 2;
    const along = Math.min(1, Math.max(0, share));
    return { along, off: distance(point, between(a, b, along)) };
  }
}

/** @param {Point[]} polygon */
function areaOf(polygon) {
  const twice = polygon.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = polygon[(i + 1) % polygon.length];
    return sum + (x - nextX) * (y + nextY - 2 * polygon[0][1]);
  }, 0);
  return Math.abs(twice) / 2;
}

/**
 * The item with the least cost. Those that cost Infinity are never chosen.
 * @template T
 * @param {Iterable<T>} items @param {(item: T) => number} cost
 */
export function least(items, cost) {
  let best;
  let lowest = Infinity;
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}
