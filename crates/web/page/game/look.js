// The picture of a game, with the aids that are switched on.

import { LINE, NONE, Tone } from "../board/picture.js";
import { assess, withObviousCrosses } from "./rules.js";

/** @import { Picture } from "../board/picture.js" */
/** @import { Game } from "./game.js" */
/** @import { PathColours } from "./path-colours.js" */
/** @typedef {Record<"dimFinished" | "markBroken" | "autoCross" | "followLines" | "colourPaths", boolean>} Aids */

/** When a loop closes early, ringing more unmet clues than this would only hide the loop. */
const FEW_CLUES = 40;

/** @param {Game} game @param {Aids} aids @param {PathColours} colours */
export function look(game, aids, colours, canBeWon = true) {
  const { graph, clues, givens, shades, arcs, numbers, dots } = game;
  const edges = aids.autoCross ? withObviousCrosses(game, game.edges) : game.edges;
  const state = assess(game, edges);
  state.isSolved &&= canBeWon;
  /** @type {Picture} */
  const bare = { clues, givens, numbers, edges: edges.map((mark) => (mark === LINE ? LINE : NONE)) };
  if (state.isSolved) return { state, picture: bare };

  const [edgeTones, clueTones, dotTones] = [edges, clues, graph.dots].map(({ length }) => new Uint8Array(length));
  /** @type {(tones: Uint8Array, places: number[], tone: number) => void} */
  const paint = (tones, places, tone) => places.forEach((place) => (tones[place] = tone));
  if (aids.colourPaths)
    colours.assign(state.paths).forEach((colour, i) => paint(edgeTones, state.paths[i].edges, Tone.PATH + colour));
  const settled = game.settled();
  for (let edge = 0; edge < edges.length; edge++) {
    if (edges[edge] !== game.edges[edge]) edgeTones[edge] = Tone.DIM;
    else if (edges[edge] && edges[edge] !== settled[edge]) edgeTones[edge] = Tone.TRIAL;
  }
  if (aids.dimFinished) paint(clueTones, state.finished, Tone.DIM);
  if (aids.markBroken) {
    paint(clueTones, state.broken, Tone.ERROR);
    paint(dotTones, state.badDots, Tone.ERROR);
  }
  if (state.loop) {
    // Whichever is the smaller part is the likelier to be wrong: an early loop, or what lies outside it.
    const strays = state.paths.filter((path) => path !== state.loop).flatMap((path) => path.edges);
    const isEarly = state.loop.edges.length < strays.length || state.unmet.length > state.met.length;
    paint(edgeTones, isEarly ? state.loop.edges : strays, Tone.ERROR);
    if (!isEarly || state.unmet.length <= FEW_CLUES) paint(clueTones, state.unmet, Tone.ERROR);
    if (state.unvisited.length <= FEW_CLUES) paint(dotTones, state.unvisited, Tone.ERROR);
  }
  return { state, picture: { clues, clueTones, edges, edgeTones, dotTones, shades, arcs, givens, numbers, dots } };
}
