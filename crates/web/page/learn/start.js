// Where the reasoning of a step begins, which a practice lights. It is never an edge that the player is to find.

import { factLights, focusOf } from "../coach/lights.js";
import { indexed } from "../game/game.js";
import { findPaths } from "../game/rules.js";

/** @import { Place } from "../board/graph.js" */
/** @import { Step } from "../engine/types.js" */
/** @import { Game } from "../game/game.js" */

/** @param {Game} game At the position from which the step is taken. @param {Step} step @returns {Place[]} */
export function startOf(game, step) {
  const answer = indexed(game.graph, step);
  return grounds(game, step).filter(({ kind, index }) => kind !== "edge" || !answer.has(index));
}

/** @param {Game} game @param {Step} step @returns {Place[]} */
function grounds(game, step) {
  const { graph } = game;
  const { steps = [], cases = [], premises = [], route = [] } = step;
  if (steps.length) return grounds(game, steps[0]);
  const [focus] = focusOf(graph, step);
  if (focus && focus.kind !== "edge") return [focus];
  // The focus is the edge decided. For a supposition, the cell or dot at which it first tells stands in for it.
  if (cases.length && focus) {
    const told = cases[0].steps.flatMap((inner) => focusOf(graph, inner)).find(({ kind }) => kind !== "edge");
    return [told ?? { kind: "face", index: Math.min(...graph.beside[focus.index]) }];
  }
  // The two ends of a path would point to the edge between them, so all of the path is lit.
  const ends = premises.flatMap((fact) => (fact.kind === "path" ? fact.dots : []));
  const path = findPaths(graph, game.edges).find(({ edges }) =>
    edges.some((edge) => graph.edges[edge].includes(ends[0])),
  );
  if (path) return path.edges.map((index) => ({ kind: "edge", index }));
  return [...premises, ...route]
    .flatMap((fact) => factLights(graph, fact, ""))
    .map(({ kind, index }) => ({ kind, index }));
}
