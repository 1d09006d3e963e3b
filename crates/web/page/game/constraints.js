// How marks stand with the constraints that the engine sent. It runs on every move, so it never waits for the engine.

import { CROSS, INSIDE, LIAR, LINE, NONE, OUTSIDE, TRUTHFUL } from "../board/picture.js";

/** @import { Graph } from "../board/graph.js" */
/** @import { Constraints, Measure } from "../engine/types.js" */
/** @typedef {{graph: Graph, constraints: Constraints, numbers?: Uint8Array, dots?: Uint8Array}} Ruled A board with its constraints, and a player's notes on numbers and dots. */

/** @param {number[]} some @param {Uint8Array} edges @param {number} mark */
export function count(some, edges, mark) {
  let total = 0;
  for (const edge of some) if (edges[edge] === mark) total++;
  return total;
}

/** @param {Graph} graph @param {Uint8Array} edges @param {number} dot */
export const isVisited = (graph, edges, dot) => count(graph.edgesAt[dot], edges, LINE) > 0;

/** @param {Graph} graph @param {Uint8Array} edges @param {number} dot */
export const mayVisit = (graph, edges, dot) =>
  isVisited(graph, edges, dot) || count(graph.edgesAt[dot], edges, NONE) > 1;

/**
 * What a face's number counts: now, and at least and at most in any loop that keeps the marks.
 * @param {Graph} graph @param {Uint8Array} edges @param {number} face @param {Measure} measure
 * @returns {[now: number, least: number, most: number]}
 */
export function measured(graph, edges, face, measure) {
  const { edges: sides, dots } = graph.faces[face];
  const taken = count(sides, edges, LINE);
  const room = taken + count(sides, edges, NONE);
  if (measure === "sides") return [taken, taken, room];
  const visited = dots.filter((dot) => isVisited(graph, edges, dot)).length;
  const inReach = dots.filter((dot) => mayVisit(graph, edges, dot)).length;
  if (measure === "corners") return [visited, visited, inReach];
  // A visit comes and goes by two edges that are not sides, unless it takes them all.
  const spokes = dots.flatMap((dot) => graph.edgesAt[dot]).filter((edge) => !sides.includes(edge));
  const least = Math.max(Math.ceil(count(spokes, edges, LINE) / 2), Math.min(visited, 1));
  const most = Math.min((spokes.length - count(spokes, edges, CROSS)) >> 1, inReach - taken);
  return [taken === sides.length ? 1 : visited - taken, least, Math.max(least, most, Number(room === sides.length))];
}

/** The faces whose numbers may be wrong, as far as the player has noted. @param {Ruled} ruled */
export function doubtedFaces({ constraints: { groups }, numbers }) {
  const doubted = new Set(groups.flat());
  for (const group of groups) {
    const hasLiar = group.some((face) => numbers?.[face] === LIAR);
    for (const face of group)
      if (numbers?.[face] === TRUTHFUL || (hasLiar && numbers?.[face] !== LIAR)) doubted.delete(face);
  }
  return doubted;
}

/**
 * The faces whose clues hold for the lines as they are, and the others. Of the first, `finished` are those that need no
 * more thought, and of the others, `broken` can no longer hold.
 * @param {Ruled} ruled @param {Uint8Array} edges @param {Uint8Array} [loop] The lines of a closed loop, if there is one.
 */
export function judgeClues(ruled, edges, loop) {
  const { graph, constraints } = ruled;
  const grouped = new Set(constraints.groups.flat());
  const doubted = doubtedFaces(ruled);
  /** @type {Set<number>[]} */
  const [unmet, broken, finished, wrongNow, wrongForGood, rightForGood] = Array.from({ length: 6 }, () => new Set());
  for (const [face, measure, allowed] of constraints.counts) {
    const [now, least, most] = measured(graph, edges, face, measure);
    const [isRight, isGrouped] = [allowed.includes(now), grouped.has(face)];
    const inReach = allowed.filter((value) => least <= value && value <= most);
    if (!isRight) (isGrouped ? wrongNow : unmet).add(face);
    if (!inReach.length) (isGrouped ? wrongForGood : broken).add(face);
    if (inReach.length === most - least + 1) rightForGood.add(face);
    // Visits may join up again, while other counts only rise.
    const isFull = measure === "visits" ? !now : !doubted.has(face) && now === inReach.at(-1);
    if (isRight && (isFull || least === most)) finished.add(face);
  }
  for (const group of constraints.groups) {
    const [wrong, liars] = [wrongNow, wrongForGood].map((faces) => group.filter((face) => faces.has(face)));
    if (wrong.length !== 1) for (const face of wrong.length ? wrong : group) unmet.add(face);
    if (liars.length > 1) for (const face of liars) broken.add(face);
    if (group.every((face) => rightForGood.has(face))) for (const face of group) broken.add(face);
  }
  if (constraints.sides.length) {
    const { known, clashing } = followSides(ruled, edges);
    const sides = loop && sidesOfLoop(graph, loop);
    for (const [face, isInside] of constraints.sides) {
      if (clashing.has(face)) broken.add(face);
      if (sides ? (sides[face] === INSIDE) === isInside : known.has(face)) finished.add(face);
      else unmet.add(face);
    }
  }
  const met = [...constraints.counts, ...constraints.sides].map(([face]) => face).filter((face) => !unmet.has(face));
  return {
    met,
    unmet: [...unmet],
    finished: met.filter((face) => finished.has(face)),
    broken: [...broken].sort((a, b) => a - b),
    /** A row or a column that has no number can have no liar. */
    isHopeless: constraints.groups.some((group) => !group.length),
  };
}

/**
 * Follows the marked edges from the outside, and then from each face whose side is fixed. Gives those that the marks
 * put on the right side of the loop, and those that they put on the wrong one, or at odds with each other.
 * @param {Ruled} ruled @param {Uint8Array} edges
 */
function followSides({ graph, constraints }, edges) {
  const [borders, outside] = [bordersOf(graph), graph.faces.length];
  const [sides, origins] = [new Uint8Array(borders.length), new Int32Array(borders.length)];
  /** @type {Set<number>[]} */
  const [known, clashing] = [new Set(), new Set()];
  /** @type {Constraints["sides"]} */
  const starts = [[outside, false], ...constraints.sides];
  for (const [start, isInside] of starts) {
    const side = isInside ? INSIDE : OUTSIDE;
    if (!sides[start])
      for (const face of spread(graph, borders, edges, sides, start, side, NONE)) origins[face] = start;
    else if (sides[start] !== side) clashing.add(start).add(origins[start]);
    else if (origins[start] === outside) known.add(start);
  }
  return { known, clashing };
}

/** The edges round each face, the outside and each hole. @param {Graph} graph */
function bordersOf(graph) {
  /** @type {number[][]} */
  const borders = Array.from({ length: graph.faces.length + 1 + graph.holes.length }, () => []);
  graph.beside.forEach((faces, edge) => faces.forEach((face) => borders[face].push(edge)));
  return borders;
}

/**
 * Fills in `sides` from one face, and gives the faces reached.
 * @param {Graph} graph @param {number[][]} borders @param {Uint8Array} edges @param {Uint8Array} sides
 * @param {number} start @param {number} side @param {number} [barrier] It does not cross edges with this mark.
 */
function spread(graph, borders, edges, sides, start, side, barrier) {
  sides[start] = side;
  const reached = [start];
  for (const face of reached) {
    for (const edge of borders[face]) {
      const other = graph.beside[edge][0] + graph.beside[edge][1] - face;
      if (sides[other] || edges[edge] === barrier) continue;
      sides[other] = edges[edge] === LINE ? INSIDE + OUTSIDE - sides[face] : sides[face];
      reached.push(other);
    }
  }
  return reached;
}

/** INSIDE or OUTSIDE for each face, given a loop. @param {Graph} graph @param {Uint8Array} edges */
export function sidesOfLoop(graph, edges) {
  const [borders, outside] = [bordersOf(graph), graph.faces.length];
  const sides = new Uint8Array(borders.length);
  spread(graph, borders, edges, sides, outside, OUTSIDE);
  return sides.subarray(0, outside);
}
