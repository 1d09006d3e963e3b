// What can be seen at a glance. It runs on every move, so it never waits for the engine.

import { CROSS, LINE, NONE, UNVISITED } from "../board/picture.js";
import { count, doubtedFaces, isVisited, judgeClues, mayVisit, measured } from "./constraints.js";

/** @import { Graph } from "../board/graph.js" */
/** @import { Ruled } from "./constraints.js" */
/** @typedef {{edges: number[], isLoop: boolean}} Path Lines that touch. */

/**
 * The marks with the obvious crosses added: round a number that can take no more, at a dot that is noted as
 * unvisited, beside two lines at a dot, and into dead ends.
 * @param {Ruled} ruled @param {Uint8Array} marked
 */
export function withObviousCrosses(ruled, marked) {
  const { graph, constraints } = ruled;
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
  const shun = (/** @type {number} */ dot) => isVisited(graph, edges, dot) || crossRest(graph.edgesAt[dot]);
  const doubted = doubtedFaces(ruled);
  for (const [face, measure, allowed] of constraints.counts) {
    const most = allowed[allowed.length - 1];
    // A further line may join two visits, so only a count of none shuts anything.
    if (doubted.has(face) || (measure === "visits" && most) || measured(graph, edges, face, measure)[0] < most)
      continue;
    if (measure === "sides") crossRest(graph.faces[face].edges);
    else graph.faces[face].dots.forEach(shun);
  }
  ruled.dots?.forEach((mark, dot) => mark === UNVISITED && shun(dot));
  graph.edgesAt.forEach(settle);
  for (let dot; (dot = unsettled.pop()) !== undefined;) settle(graph.edgesAt[dot]);
  return edges;
}

/**
 * The edges along which the lines that end at some dots must carry on.
 * @param {Ruled} ruled @param {Uint8Array} marked @param {number[]} dots
 */
export function forcedLines(ruled, marked, dots) {
  const { graph } = ruled;
  const edges = marked.slice();
  /** @type {number[]} */
  const forced = [];
  let ends = new Set(dots);
  for (;;) {
    const open = withObviousCrosses(ruled, edges);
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

/** @param {Ruled} ruled @param {Uint8Array} edges With the given ones. */
export function assess(ruled, edges) {
  const { graph, constraints } = ruled;
  const unvisited = constraints.visits.filter((dot) => !isVisited(graph, edges, dot));
  /** Dots that are out of the loop's reach though it must visit them, branches and dead ends. */
  const badDots = unvisited.filter((dot) => !mayVisit(graph, edges, dot));
  graph.edgesAt.forEach((fan, dot) => {
    const lines = count(fan, edges, LINE);
    if (lines > 2 || (lines === 1 && !count(fan, edges, NONE))) badDots.push(dot);
  });
  const paths = findPaths(graph, edges);
  const loop = paths
    .filter((path) => path.isLoop)
    .sort((a, b) => b.edges.length - a.edges.length)
    .at(0);
  const lines = loop && new Uint8Array(edges.length);
  if (lines) for (const edge of loop.edges) lines[edge] = LINE;
  const { isHopeless, ...clues } = judgeClues(ruled, edges, lines);
  const isSolved = !!loop && paths.length === 1 && !clues.unmet.length && !unvisited.length && !isHopeless;
  return { ...clues, unvisited, badDots, paths, loop, isSolved };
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
