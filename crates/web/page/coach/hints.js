// Hints in three strengths: where to look, what to use, and the whole step.

import { NONE } from "../board/picture.js";
import { ask } from "../engine/client.js";
import { indexed } from "../game/game.js";
import { withObviousCrosses } from "../game/rules.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { mistakeLights } from "./lights.js";
import { Names } from "./names.js";
import { techniques } from "./techniques.js";
import { tell, whileDrawing } from "./tell.js";

/** @import { Hint } from "../engine/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Card, Message } from "./card.js" */

const STRENGTHS = 3;

/** Obvious crosses count as made, so that no hint is spent on one. @param {Game} game @param {number | undefined} lastEdge @param {AbortSignal} signal */
async function findHint(game, lastEdge, signal) {
  const last = lastEdge === undefined ? undefined : game.graph.edges[lastEdge];
  const from = (/** @type {Uint8Array} */ edges) =>
    ask("hint", { puzzle: { ...game.opened.puzzle, ...game.position(edges) }, last }, { signal });
  const hint = await from(withObviousCrosses(game.graph, game.clues, game.edges));
  // Only the player's own marks are to be called mistakes.
  return hint.mistakes ? from(game.edges) : hint;
}

export class Hints {
  /** How many the player has asked for. */
  count = 0;
  /** Shows the next strength of the hint on the card. @type {(() => void) | undefined} */
  #stronger;

  /** @param {Card} card */
  constructor(card) {
    this.card = card;
  }

  /** Gives a hint, or more of the one on the card. */
  async more() {
    const { card } = this;
    const { game, lastEdge, state } = card.table;
    if (this.#stronger) return this.#stronger();
    if (!game || state?.isSolved) return;
    const found = await card.wait("Looking for a hint", (signal) =>
      Promise.all([findHint(game, lastEdge, signal), techniques(signal)]),
    );
    if (!found) return;
    const [hint, known] = found;
    const title = known.get(hint.technique)?.title;
    if (!title && !hint.mistakes)
      return card.say({ title: "Nothing is forced", icon: "hint", body: [el("p", {}, hint.text)] });
    this.count++;
    this.#show(game, hint, title ?? "A mistake", new Names(), 1);
  }

  /** @param {Game} game @param {Hint} hint @param {string} title @param {Names} names @param {number} strength */
  #show(game, hint, title, names, strength) {
    const { card } = this;
    const tone = hint.mistakes ? "error" : "focus";
    const pips = Array.from({ length: STRENGTHS }, (_, i) => el("i", { class: i < strength && "on" }));
    /** @type {Message} */
    const heading = {
      title: strength === 1 && !hint.mistakes ? "Where to look" : title,
      icon: hint.mistakes ? "alert" : "hint",
      tone,
      aside: el("span", { class: "pips", role: "img", "aria-label": `Strength ${strength} of ${STRENGTHS}` }, ...pips),
      leave: () => (this.#stronger = undefined),
    };
    const words = el("div");
    if (strength < STRENGTHS) {
      const skips = !!hint.mistakes;
      const label = strength === 1 && !skips ? "Which technique?" : "Show me";
      card.say({
        ...heading,
        body: [words],
        actions: [button(label, () => this.more(), { look: "small primary" })],
        survives: whileDrawing(card.table, game, hint),
      });
      words.append(card.illustrate(hint.strengths[strength - 1], names, tone));
      this.#stronger = () => this.#show(game, hint, title, names, skips ? STRENGTHS : strength + 1);
      return;
    }
    if (hint.mistakes) {
      const wrong = [...indexed(game.graph, hint.mistakes).keys()];
      const rubOut = () => {
        wrong.forEach((edge) => game.set(edge, NONE));
        card.table.finish();
      };
      card.say({ ...heading, body: [words], actions: [button("Rub out", rubOut, { look: "small primary" })] });
      const lights = mistakeLights(
        game,
        wrong.map((index) => ({ kind: "edge", index })),
      );
      words.append(card.illustrate(hint.strengths[strength - 1], names, lights));
    } else {
      tell(card, game, hint, names, heading);
    }
    this.#stronger = () =>
      /** @type {HTMLElement | null} */ (
        card.element.querySelector(".stepper :last-child:enabled") ?? card.element.querySelector(".primary")
      )?.click();
  }
}
