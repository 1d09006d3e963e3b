// Lights a frame on the board: premises in one tone, and what follows in another.

import { LINE, SINGLE } from "../board/picture.js";
import { indexed } from "../game/game.js";

/** @import { Graph, Place } from "../board/graph.js" */
/** @import { Light } from "../board/overlay.js" */
/** @import { Fact, Marks, Step } from "../engine/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Moment } from "./frames.js" */

/** By the numbers of lines that an arc allows. @type {Record<string, Light["mark"]>} */
const ARC_MARKS = { 1: "single", "0,2": "double", "1,2": "at-least", "0,1": "at-most" };

/** @param {Graph} graph @param {Pick<Step, "focus">} step @returns {Place[]} */
export function focusOf(graph, { focus = {} }) {
  if (focus.edge) return [{ kind: "edge", index: graph.edgeOf(focus.edge) }];
  if (focus.dot !== undefined) return [{ kind: "dot", index: focus.dot }];
  return focus.face !== undefined && focus.face < graph.faces.length ? [{ kind: "face", index: focus.face }] : [];
}

/** A halo alone would be lost under shading, so each mark is also drawn over. @param {Game} game @param {Place[]} places @returns {Light[]} */
export function mistakeLights(game, places) {
  return places.flatMap((place) => {
    if (place.kind === "dot") return [{ ...place, tone: "error" }];
    const value = game.marks[game.slotOf(place)];
    const [edgeMark, arcMark] = /** @type {const} */ ([
      value === LINE ? "line" : "cross",
      value === SINGLE ? "single" : "double",
    ]);
    const mark = place.kind === "edge" ? edgeMark : place.kind === "corner" ? arcMark : "brackets";
    return [
      { ...place, tone: "error" },
      { ...place, tone: "error", mark },
    ];
  });
}

/** @param {Graph} graph @param {Fact} fact @param {string} tone @returns {Light[]} */
export function factLights(graph, fact, tone) {
  if (fact.kind === "arc") {
    const index = graph.cornerOf(fact.face, fact.dot);
    if (index < 0) return [{ kind: "dot", index: fact.dot, tone }];
    return [
      { kind: "corner", index, tone },
      { kind: "corner", index, tone, mark: ARC_MARKS[fact.lines.join()] },
    ];
  }
  if (fact.kind === "visited") return [{ kind: "dot", index: fact.dot, tone }];
  if ("edge" in fact) return [{ kind: "edge", index: graph.edgeOf(fact.edge), tone }];
  if ("dots" in fact) return fact.dots.map((index) => ({ kind: "dot", index, tone }));
  const faces = "faces" in fact ? fact.faces : "face" in fact ? [fact.face] : [];
  return faces.filter((face) => face < graph.faces.length).map((index) => ({ kind: "face", index, tone }));
}

/** @param {Graph} graph @param {Pick<Step, "outline">} step @returns {Light[]} */
function outlineLights(graph, { outline: { faces = [], edges = [] } = {} }) {
  /** @type {Place[]} */
  const places = [
    ...faces.filter((face) => face < graph.faces.length).map((index) => /** @type {Place} */ ({ kind: "face", index })),
    ...edges.map((ends) => /** @type {Place} */ ({ kind: "edge", index: graph.edgeOf(ends) })),
  ];
  return places.map((place) => ({ ...place, tone: "support", mark: "outline" }));
}

/** @param {Graph} graph @param {Marks} marks @param {string} tone @returns {Light[]} */
function ghosts(graph, marks, tone) {
  return [...indexed(graph, marks)].map(([index, mark]) => ({
    kind: "edge",
    index,
    tone,
    mark: mark === LINE ? "line" : "cross",
  }));
}

/** @param {Graph} graph @param {Moment} moment @param {Uint8Array} marked The edges as the player has them. @returns {Light[]} */
export function frameLights(graph, { frame, supposed, found }, marked) {
  const { premises = [], route = [], conclusions = [] } = frame;
  const isContradiction = conclusions.some((fact) => fact.kind === "contradiction");
  const unmarked = (/** @type {Light} */ light) => !marked[light.index];
  const assumed = supposed.flatMap((marks) => ghosts(graph, marks, "trial"));
  const crosses = [...premises, ...route].flatMap((fact) => (fact.kind === "cross" ? [fact.edge] : []));
  const decided = frame.supposes ? [] : ghosts(graph, frame, "focus");
  const opening = premises.length || decided.length ? [] : ghosts(graph, supposed.at(-1) ?? frame, "trial");
  return [
    ...route.flatMap((fact) => factLights(graph, fact, "muted")),
    ...premises.flatMap((fact) => factLights(graph, fact, "support")),
    ...outlineLights(graph, frame),
    ...conclusions.flatMap((fact) => factLights(graph, fact, "focus")),
    ...[...decided, ...opening].map((light) => ({ ...light, mark: undefined })),
    ...(isContradiction ? focusOf(graph, frame).map((place) => ({ ...place, tone: "error" })) : []),
    // The player may not have bothered to mark an obvious cross that the step rests on.
    ...ghosts(graph, { lines: [], crosses }, "support").filter(unmarked),
    ...found.flatMap((marks) => ghosts(graph, marks, "focus")).filter(unmarked),
    ...assumed,
    ...decided.filter(unmarked),
  ];
}
