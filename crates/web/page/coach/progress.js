// What the engine is told of a game, for a hint or the reason for an edge.

import { INSIDE, NONE, SINGLE } from "../board/picture.js";
import { ask } from "../engine/client.js";
import { withObviousCrosses } from "../game/rules.js";

/** @import { Graph, Place } from "../board/graph.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Note } from "../engine/types.js" */
/** @import { Game } from "../game/game.js" */

/** @param {Game} game @returns {Note[]} */
function notesOf({ graph, shades, arcs }) {
  /** @type {Note[]} */
  const notes = [];
  shades.forEach((mark, face) => mark && notes.push({ kind: mark === INSIDE ? "inside" : "outside", face }));
  graph.corners.forEach(
    ({ face, dot }, corner) =>
      arcs[corner] && notes.push({ kind: arcs[corner] === SINGLE ? "single" : "double", face, dot }),
  );
  return notes;
}

/** @param {Graph} graph @param {Note} note @returns {Place} */
export const placeOfNote = (graph, { face, dot }) =>
  dot === undefined ? { kind: "face", index: face } : { kind: "corner", index: graph.cornerOf(face, dot) };

/** The edge or face of the last move or, if that is out of view, the face in the middle of the view. @param {Game} game @param {BoardView} view */
function workingPlace(game, view) {
  const { graph, history } = game;
  const { camera } = view;
  const lastChange = (/** @type {Game["move"]} */ move) => move.findLast(([slot]) => slot < game.depthSlot);
  const slot = lastChange(history.findLast(lastChange) ?? [])?.[0];
  let place = slot === undefined ? undefined : game.placeOf(slot);
  if (!camera.isFitted && !(place && view.isInView(place)))
    place = view.find("face", camera.toBoard([camera.width / 2, camera.height / 2])) ?? place;
  if (place?.kind === "edge") return graph.edges[place.index];
  if (place?.kind === "dot") return graph.edges[graph.edgesAt[place.index][0]];
  return place?.kind === "corner" ? graph.corners[place.index].face : place?.index;
}

/** @param {Game} game @param {Uint8Array} edges */
const sent = (game, edges) => ({ puzzle: { ...game.opened.puzzle, ...game.position(edges) }, notes: notesOf(game) });

/** Obvious crosses count as made, so that no hint is spent on one. @param {Game} game @param {BoardView} view @param {AbortSignal} signal */
export async function findHint(game, view, signal) {
  const last = workingPlace(game, view);
  const from = (/** @type {Uint8Array} */ edges) => ask("hint", { ...sent(game, edges), last }, { signal });
  const hint = await from(withObviousCrosses(game, game.edges));
  // Only the player's own marks are to be called mistakes.
  return hint.mistakes ? from(game.edges) : hint;
}

/** Obvious crosses count as made here too, unless they might rest on the edge itself or on a mistake. @param {Game} game @param {number} edge @param {AbortSignal} signal */
export async function findReason(game, edge, signal) {
  const why = game.graph.edges[edge];
  const from = (/** @type {Uint8Array} */ edges) => ask("hint", { ...sent(game, edges), why }, { signal });
  const edges = withObviousCrosses(game, game.edges.with(edge, NONE));
  if (edges[edge] !== NONE) return from(game.edges);
  const reason = await from(edges.with(edge, game.edges[edge]));
  return reason.mistakes ? from(game.edges) : reason;
}
