// Tells a whole step, frame by frame if it has several.

import { CROSS } from "../board/picture.js";
import { indexed } from "../game/game.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { momentsOf } from "./frames.js";
import { frameLights } from "./lights.js";
import { stepper } from "./stepper.js";

/** @import { Light } from "../board/overlay.js" */
/** @import { FramedStep, Step } from "../engine/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Card, Message } from "./card.js" */
/** @import { Names } from "./names.js" */

/** A step stays up while the player draws it, or makes notes, but gives way to word of a loop closed. @param {Table} table @param {Game} game @param {Step} step */
export function whileDrawing(table, game, step) {
  const wanted = indexed(game.graph, step);
  const isDone = (/** @type {number[]} */ [edge, mark]) =>
    game.edges[edge] === mark || (mark === CROSS && table.view.picture.edges?.[edge] === CROSS);
  return (/** @type {number[]} */ changed) =>
    changed.every(
      (slot) => slot >= game.edges.length || (wanted.has(slot) && !table.state?.loop?.edges.includes(slot)),
    ) && ![...wanted].every(isDone);
}

/**
 * Gives the stepper.
 * @param {Card} card @param {Game} game @param {FramedStep} step @param {Names} names @param {Message} heading
 * @param {{firstFrame?: number, marked?: Uint8Array, subject?: Light}} [options] `marked` are the edges that the step
 *   starts from, and `subject` is lit in every frame.
 */
export function tell(card, game, step, names, heading, { firstFrame = 0, marked = game.edges, subject } = {}) {
  const { frames } = step;
  const moments = momentsOf(frames);
  const words = el("div");
  const pages = stepper(frames.length, (index) => {
    const lights = frameLights(game.graph, moments[index], marked);
    words.replaceChildren(card.illustrate(frames[index].spans, names, lights));
  });
  const isNews = [...indexed(game.graph, step)].some(([edge, mark]) => game.edges[edge] !== mark);
  function apply() {
    game.setEdges(step);
    card.table.finish();
  }
  const legend = el(
    "p",
    { class: "legend wide-only" },
    el("span", { class: "tone-support" }, t("legend-because")),
    !!step.cases && el("span", { class: "tone-trial" }, t("legend-supposed")),
    el("span", { class: "tone-focus" }, t("legend-so")),
  );
  card.say({
    ...heading,
    body: [words, ...(heading.body ?? []), legend],
    actions: [
      frames.length > 1 && pages.element,
      isNews && !card.table.state?.isSolved && button(t("mark-for-me"), apply, { look: "small primary" }),
    ],
    survives: whileDrawing(card.table, game, step),
    leave() {
      card.table.view.light("subject", []);
      heading.leave?.();
    },
  });
  if (subject) card.table.view.light("subject", [subject]);
  pages.go(firstFrame);
  return pages;
}
