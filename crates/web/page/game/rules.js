// What can be seen at a glance. It runs on every move, so it never waits for the engine.

import { CROSS, INSIDE, LINE, NONE, OUTSIDE } from "../board/picture.js";

/** @import { Graph } from "../board/graph.js" */
/** @import { Clue } from "../engine/types.js" */
/** @typedef {{edges: number[], isLoop: boolean}} Path Lines that touch. */

/** @param {number[]} some @param {Uint8Array} edges @param {number} mark */
function count(some, edges, mark) {
  let total = 0;
  for (const edge of some) if (edges[edge] === mark) total++;
  return total;
}

/**
 * The marks with the obvious crosses added: round a met clue, beside two lines at a dot, and into dead ends.
 * @param {Graph} graph @param {Clue[]} clues @param {Uint8Array} marked
 */
export function withObviousCrosses(graph, clues, marked) {
  const edges = marked.slice();
  /** @type {number[]} */
  const unsettled = [];
  /** @param {number[]} some */
  function crossRest(some) {
    for (const edge of some) {
      if (edges[edge] !== NONE) continue;
      edges[edge] = CROSS;
      unsettled.push(graph.edges[edge][0], graph.edges[edge][1]);
    }
  }
  /** @param {number[]} fan */
  function settle(fan) {
    const lines = count(fan, edges, LINE);
    if (lines >= 2 || (lines === 0 && count(fan, edges, NONE) === 1)) crossRest(fan);
  }
  clues.forEach((clue, face) => {
    if (typeof clue === "number" && count(graph.faces[face].edges, edges, LINE) >= clue)
      crossRest(graph.faces[face].edges);
  });
  graph.edgesAt.forEach(settle);
  for (let dot; (dot = unsettled.pop()) !== undefined;) settle(graph.edgesAt[dot]);
  return edges;
}

/**
 * The edges along which the lines that end at some dots must carry on.
 * @param {Graph} graph @param {Clue[]} clues @param {Uint8Array} marked @param {number[]} dots
 */
export function forcedLines(graph, clues, marked, dots) {
  const edges = marked.slice();
  /** @type {number[]} */
  const forced = [];
  let ends = new Set(dots);
  for (;;) {
    const open = withObviousCrosses(graph, clues, edges);
    ends = new Set([...ends].filter((dot) => count(graph.edgesAt[dot], edges, LINE) === 1));
    // One edge at a time, since each line may meet a clue and so shut the next way.
    const dot = [...ends].find((dot) => count(graph.edgesAt[dot], open, NONE) === 1);
    const edge = dot === undefined ? undefined : graph.edgesAt[dot].find((edge) => open[edge] === NONE);
    if (dot === undefined || edge === undefined) break;
    edges[edge] = LINE;
    forced.push(edge);
    ends.add(graph.across(edge, dot));
  }
  return forced;
}

/** @param {Graph} graph @param {Uint8Array} edges */
export function findPaths(graph, edges) {
  const seen = new Uint8Array(edges.length);
  /** @type {Path[]} */
  const paths = [];
  for (let first = edges.indexOf(LINE); first >= 0; first = edges.indexOf(LINE, first + 1)) {
    if (seen[first]) continue;
    seen[first] = 1;
    const path = { edges: [first], isLoop: true };
    for (const edge of path.edges) {
      for (const dot of graph.edges[edge]) {
        let lines = 0;
        for (const next of graph.edgesAt[dot]) {
          if (edges[next] !== LINE) continue;
          lines++;
          if (!seen[next]) path.edges.push(next);
          seen[next] = 1;
        }
        path.isLoop &&= lines === 2;
      }
    }
    paths.push(path);
  }
  return paths;
}

/** @param {Graph} graph @param {Clue[]} clues @param {Uint8Array} edges */
export function assess(graph, clues, edges) {
  /** Clues with just their lines, the others, and those of the others that can no longer be met. @type {number[][]} */
  const [met, unmet, broken] = [[], [], []];
  clues.forEach((clue, face) => {
    if (typeof clue !== "number") return;
    const sides = graph.faces[face].edges;
    const lines = count(sides, edges, LINE);
    (lines === clue ? met : unmet).push(face);
    if (lines > clue || lines + count(sides, edges, NONE) < clue) broken.push(face);
  });
  /** Branches and dead ends. @type {number[]} */
  const badDots = [];
  graph.edgesAt.forEach((fan, dot) => {
    const lines = count(fan, edges, LINE);
    if (lines > 2 || (lines === 1 && !count(fan, edges, NONE))) badDots.push(dot);
  });
  const paths = findPaths(graph, edges);
  const [loop] = paths.filter((path) => path.isLoop).sort((a, b) => b.edges.length - a.edges.length);
  return {
    met,
    unmet,
    broken,
    badDots,
    paths,
    loop: /** @type {Path | undefined} */ (loop),
    isSolved: !!loop && paths.length === 1 && !unmet.length,
  };
}

/** @typedef {ReturnType<typeof assess>} Assessment */

/** The dots of a loop, in order round it. @param {Graph} graph @param {Path} loop */
export function walkRound(graph, loop) {
  const left = new Set(loop.edges);
  const dots = [];
  let dot = graph.edges[loop.edges[0]][0];
  for (
    let edge;
    (edge = graph.edgesAt[dot].find((edge) => left.has(edge))) !== undefined;
    dot = graph.across(edge, dot)
  ) {
    left.delete(edge);
    dots.push(dot);
  }
  return dots;
}

/** INSIDE or OUTSIDE for each face, given a loop. @param {Graph} graph @param {Uint8Array} edges */
export function sidesOfLoop(graph, edges) {
  const outside = graph.faces.length;
  /** @type {number[][]} */
  const borders = Array.from({ length: outside + 1 + graph.holes.length }, () => []);
  graph.beside.forEach((faces, edge) => faces.forEach((face) => borders[face].push(edge)));
  const sides = new Uint8Array(borders.length);
  sides[outside] = OUTSIDE;
  const reached = [outside];
  for (const face of reached) {
    for (const edge of borders[face]) {
      const other = graph.beside[edge][0] + graph.beside[edge][1] - face;
      if (sides[other]) continue;
      sides[other] = edges[edge] === LINE ? INSIDE + OUTSIDE - sides[face] : sides[face];
      reached.push(other);
    }
  }
  return sides.subarray(0, outside);
}
