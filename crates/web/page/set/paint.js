// Shows a draft and its review on the board.

import { CROSS, LINE, Tone } from "../board/picture.js";
import { isUnbegun, pendingFaces } from "./draft.js";
import { degrees, insideOf } from "./loop.js";

/** @import { Light } from "../board/overlay.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Review } from "./review.js" */

/** @param {Draft} draft @param {Review["analysis"]} analysis */
function conflictTones({ clues }, analysis) {
  const tones = new Uint8Array(clues.length);
  for (const { face } of analysis?.conflict ?? []) tones[face] = Tone.ERROR;
  return tones;
}

/** The given edges, with those in a conflict picked out. @param {Draft} draft @param {Review["analysis"]} analysis */
function givenLayers({ board: { graph }, givens }, analysis) {
  const edgeTones = new Uint8Array(givens.length);
  for (const ends of analysis?.conflict_edges ?? []) edgeTones[graph.edgeOf(ends)] = Tone.ERROR;
  return { givens, edgeTones };
}

/** The clues with what they force. @param {BoardView} view @param {Draft} draft @param {Review} review @param {boolean} showsAdvice */
export function paintClues(view, draft, { solution, analysis }, showsAdvice) {
  // That every edge of an empty board is open, and that a loop round one cell would do, helps nobody.
  if (isUnbegun(draft)) analysis = undefined;
  const { graph } = draft.board;
  const edges = solution?.slice() ?? new Uint8Array(graph.edges.length);
  if (analysis?.verdict === "multiple") {
    for (const ends of analysis.forced_lines) edges[graph.edgeOf(ends)] = LINE;
    for (const ends of analysis.forced_crosses) edges[graph.edgeOf(ends)] = CROSS;
  }
  const clueTones = conflictTones(draft, analysis);
  /** @type {Light[]} */
  const lights = [];
  for (const ends of analysis?.open_edges ?? []) lights.push({ kind: "edge", index: graph.edgeOf(ends), tone: "open" });
  draft.lines.forEach(
    (line, index) => line && !edges[index] && lights.push({ kind: "edge", index, tone: "drawn", mark: "line" }),
  );

  /** @type {Map<number, Light>} */
  const ghosts = new Map();
  for (const index of pendingFaces(draft)) ghosts.set(index, { kind: "face", index, tone: "muted", text: "?" });
  if (showsAdvice) {
    for (const { face: index } of analysis?.spare_clues ?? []) {
      clueTones[index] = Tone.SUPPORT;
      lights.push({ kind: "face", index, tone: "spare" });
    }
    for (const { face: index, clue } of analysis?.suggested_clues ?? []) {
      // In a face that has a "?" already, the clue goes on a badge.
      const words = draft.clues[index] === null ? { text: String(clue) } : { label: String(clue) };
      ghosts.set(index, { kind: "face", index, tone: "suggested", ...words });
    }
  }
  view.draw({ clues: draft.clues, clueTones, edges, ...givenLayers(draft, analysis) });
  relight(view, [
    ...lights,
    ...[...ghosts.values()].filter(({ index, label }) => label || draft.clues[index] === null),
  ]);
}

/** The drawn lines, with their branches and what they enclose. @param {BoardView} view @param {Draft} draft @param {Review} review */
export function paintLoop(view, draft, { analysis }) {
  const [{ graph }, { clues, lines }] = [draft.board, draft];
  const dotTones = degrees(graph, lines).map((degree) => (degree > 2 ? Tone.ERROR : Tone.PLAIN));
  view.draw({
    clues,
    clueTones: conflictTones(draft, analysis),
    edges: lines,
    dotTones,
    ...givenLayers(draft, analysis),
    shades: insideOf(graph, lines),
  });
  relight(view, []);
}

/** @type {{graph?: unknown, lights: string}} */
let lit = { lights: "" };

/** Redrawing the overlay is most of a frame's work, and would hold the verdict up. @param {BoardView} view @param {Light[]} lights */
function relight(view, lights) {
  const next = { graph: view.graph, lights: JSON.stringify(lights) };
  if (next.graph !== lit.graph || next.lights !== lit.lights) view.light("review", lights);
  lit = next;
}
