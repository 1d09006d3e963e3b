// The puzzle's name, level and credits, the timer, and how many clues are met.

import { boardName } from "../board/describe.js";
import { ask } from "../engine/client.js";
import { onSettings, settings } from "../store/settings.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/words.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Session } from "./session.js" */

/** The level is a nicety, which is not worth a long wait. */
const GRADING_MS = 3000;
const FAULTS = { multiple: t("verdict-multiple"), none: t("verdict-none") };

export class Titlebar {
  #title = el("h2");
  #meta = el("p", { class: "meta" });
  #bar = el("i");
  #grading = new AbortController();
  /** The progress in words, which screen readers get from the bar. */
  tally = el("span", { class: "muted", "aria-hidden": "true" });
  progress = el("div", { class: "progress", role: "progressbar", "aria-label": t("progress-label") }, this.#bar);

  /** @param {Session} session @param {() => void} pause @param {Child[]} controls */
  constructor(session, pause, ...controls) {
    this.session = session;
    const timer = el(
      "button",
      { type: "button", class: "button quiet timer", title: t("pause-tip"), onclick: pause },
      session.clock.face,
      icon("pause"),
    );
    this.element = el("div", { class: "titlebar" }, el("div", {}, this.#title, this.#meta), timer, ...controls);
    const showTimer = () => (timer.hidden = !settings.showTimer);
    showTimer();
    onSettings(showTimer);
    session.table.onChange(() => this.#showProgress());
  }

  async describe() {
    const { session } = this;
    const puzzle = session.table.game?.opened.puzzle;
    if (!puzzle) return;
    const name = session.entry?.name ?? puzzle.title;
    this.#title.textContent = this.#title.title = name ?? boardName(puzzle);
    const facts = [name && boardName(puzzle), puzzle.author && t("by-author", { author: puzzle.author }), puzzle.source]
      .filter(Boolean)
      .join(" · ");
    const show = (label = "", look = "") =>
      fill(this.#meta, label && el("span", { class: `chip ${look}` }, label), el("span", { title: facts }, facts));
    const showLevel = () => show(session.level && t("level-name", { level: session.level }));
    showLevel();
    this.#showProgress();
    this.#grading.abort();
    if (session.level) return;
    const grading = (this.#grading = new AbortController());
    setTimeout(() => grading.abort(), GRADING_MS);
    const grade = await ask("grade", { puzzle }, { signal: grading.signal }).catch(() => undefined);
    if (!grade) return;
    if (grade.verdict !== "unique") return show(FAULTS[grade.verdict], "tone-error");
    session.level = grade.level;
    showLevel();
  }

  #showProgress() {
    const { game, state } = this.session.table;
    if (!game || !state) return;
    const counted = (/** @type {number[]} */ faces) => faces.filter((face) => game.clues[face] !== 0).length;
    const [met, count] = [
      counted(state.isSolved ? state.met : state.finished),
      counted(state.met) + state.unmet.length,
    ];
    const percent = Math.round((100 * met) / (count || 1));
    this.tally.textContent = t("clues-met", { met, count });
    this.progress.ariaValueNow = String(percent);
    this.#bar.style.scale = `${percent}% 1`;
  }
}
