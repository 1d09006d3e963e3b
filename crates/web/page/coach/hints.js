// Hints in three strengths: where to look, what to use, and the whole step.

import { NONE } from "../board/picture.js";
import { indexed } from "../game/game.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { mistakeLights } from "./lights.js";
import { Names } from "./names.js";
import { findHint, placeOfNote } from "./progress.js";
import { tell, whileDrawing } from "./tell.js";

/** @import { Place } from "../board/graph.js" */
/** @import { Hint } from "../engine/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Card, Message } from "./card.js" */

const STRENGTHS = 3;

/** The marks or notes that a hint calls wrong. @param {Game} game @param {Hint} hint @returns {Place[]} */
function wrongPlaces({ graph }, { mistakes, wrong_notes: notes = [] }) {
  if (mistakes) return [...indexed(graph, mistakes).keys()].map((index) => ({ kind: "edge", index }));
  return notes.map((note) => placeOfNote(graph, note));
}

export class Hints {
  /** How many the player has asked for. */
  count = 0;
  /** The names of their techniques, if there were any. @type {string[] | undefined} */
  techniques;
  /** Shows the next strength of the hint on the card. @type {(() => void) | undefined} */
  #stronger;

  /** @param {Card} card */
  constructor(card) {
    this.card = card;
  }

  /** Counts a hint. @param {string} [technique] */
  note(technique) {
    this.count++;
    if (technique) this.techniques = [...new Set(this.techniques).add(technique)];
  }

  /** Gives a hint, or more of the one on the card. */
  async more() {
    const { card } = this;
    const { game, view, state } = card.table;
    if (this.#stronger) return this.#stronger();
    if (!game || state?.isSolved) return;
    const hint = await card.wait(t("hint-looking"), (signal) => findHint(game, view, signal));
    if (!hint) return;
    const { title } = hint;
    if (!title && hint.technique !== "mistake")
      return card.say({ title: t("hint-none"), icon: "hint", body: [el("p", {}, hint.text)] });
    this.note(title && hint.technique);
    this.#show(game, hint, title ?? t("hint-mistake"), new Names(), 1);
  }

  /** @param {Game} game @param {Hint} hint @param {string} title @param {Names} names @param {number} strength */
  #show(game, hint, title, names, strength) {
    const { card } = this;
    const wrong = wrongPlaces(game, hint);
    const isMistake = wrong.length > 0;
    const tone = isMistake ? "error" : "focus";
    const pips = Array.from({ length: STRENGTHS }, (_, i) => el("i", { class: i < strength && "on" }));
    /** @type {Message} */
    const heading = {
      title: strength === 1 && !isMistake ? t("hint-where") : title,
      icon: isMistake ? "alert" : "hint",
      tone,
      aside: el(
        "span",
        { class: "pips", role: "img", "aria-label": t("hint-strength", { strength, most: STRENGTHS }) },
        ...pips,
      ),
      leave: () => (this.#stronger = undefined),
    };
    const words = el("div");
    if (strength < STRENGTHS) {
      const label = strength === 1 && !isMistake ? t("hint-which") : t("show-me");
      card.say({
        ...heading,
        body: [words],
        actions: [button(label, () => this.more(), { look: "small primary" })],
        survives: isMistake ? undefined : whileDrawing(card.table, game, hint),
      });
      words.append(card.illustrate(hint.strengths[strength - 1], names, tone));
      this.#stronger = () => this.#show(game, hint, title, names, isMistake ? STRENGTHS : strength + 1);
      return;
    }
    if (isMistake) {
      const rubOut = () => {
        wrong.forEach((place) => game.set(game.slotOf(place), NONE));
        card.table.finish();
      };
      card.say({ ...heading, body: [words], actions: [button(t("rub-out"), rubOut, { look: "small primary" })] });
      words.append(card.illustrate(hint.strengths[strength - 1], names, mistakeLights(game, wrong)));
    } else {
      tell(card, game, hint, names, heading);
    }
    this.#stronger = () =>
      /** @type {HTMLElement | null} */ (
        card.element.querySelector(".stepper :last-child:enabled") ?? card.element.querySelector(".primary")
      )?.click();
  }
}
