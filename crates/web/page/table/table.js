// A game on a board, with the tools to mark it. Play and Learn each have one.

import { LINE, NONE } from "../board/picture.js";
import { RulesStrip } from "../board/rules-strip.js";
import { BoardView } from "../board/view.js";
import { look } from "../game/look.js";
import { PathColours } from "../game/path-colours.js";
import { forcedLines } from "../game/rules.js";
import { onSettings, settings } from "../store/settings.js";
import { button, choice } from "../ui/controls.js";
import { isPointing } from "../ui/gesture.js";
import { t } from "../ui/words.js";
import { celebrate } from "./celebrate.js";
import { TOOLS, hasUse, inputFor, pickerFor } from "./tools.js";

/** @import { Picture } from "../board/picture.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Aids } from "../game/look.js" */
/** @import { Assessment } from "../game/rules.js" */
/** @import { Tool } from "./tools.js" */

const TOOL_NAMES = /** @type {Tool[]} */ (Object.keys(TOOLS));

export class Table {
  view = new BoardView(t("board-label"));
  rules = new RulesStrip();
  /** @type {Game | undefined} */
  game;
  /** @type {Assessment | undefined} */
  state;
  /** Takes the edge that is being asked for. @type {((edge?: number) => void) | undefined} */
  #onPick;
  /** @type {Tool} */
  #tool = "line";
  /** @type {Partial<Aids>} */
  #overrides = {};
  #colours = new PathColours(0);
  #canBeWon = true;
  #isPreviewing = false;
  #isCelebrated = false;
  /** The marks when listeners were last told. */
  #notifiedMarks = new Uint8Array();
  /** @type {((changed: number[]) => void)[]} */
  #listeners = [];

  tools = choice(
    t("tool"),
    TOOL_NAMES.map((tool) => ({ value: tool, label: t("tool-name", { tool }), icon: tool, title: TOOLS[tool].title })),
    "line",
    (tool) => this.#choose(tool),
  );
  undoButton = button(t("undo"), () => this.#stepHistory("undo"), {
    icon: "undo",
    look: "stacked",
    title: t("undo-tip"),
  });
  redoButton = button(t("redo"), () => this.#stepHistory("redo"), {
    icon: "redo",
    look: "stacked",
    title: t("redo-tip"),
  });

  constructor() {
    onSettings(() => this.touched());
    this.tools.offer((tool) => TOOL_NAMES.indexOf(tool) <= TOOL_NAMES.indexOf("shade"));
  }

  get aids() {
    return { ...settings, ...this.#overrides };
  }

  /** Told after each finished move, undo or redo which slots changed. @param {(changed: number[]) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {Game} game @param {Partial<Aids>} [overrides] Aids that do not follow the settings.
   * @param {boolean} [canBeWon] If not, the board still takes marks when its loop is complete.
   */
  begin(game, overrides = {}, canBeWon = true) {
    this.game = game;
    this.#overrides = overrides;
    this.#canBeWon = canBeWon;
    this.#colours = new PathColours(game.edges.length);
    this.#notifiedMarks = game.marks.slice();
    this.#isPreviewing = this.#isCelebrated = false;
    this.rules.show(game.opened.puzzle);
    this.tools.offer((tool) => hasUse(game, tool));
    this.view.show(game.graph);
    this.#choose("line");
    this.touched();
    this.#showState(false);
  }

  /** Redraws, as in the middle of a stroke. */
  touched() {
    if (!this.game || this.#isPreviewing) return;
    const { state, picture } = look(this.game, this.aids, this.#colours, this.#canBeWon);
    this.state = state;
    this.view.draw(picture);
  }

  /** Ends a move that the player drew, with the lines that it forces if that aid is on. */
  finishByHand() {
    const { game } = this;
    if (!game) return;
    const marked = game.move.filter(([slot, , mark]) => slot < game.edges.length && mark !== NONE);
    // Crossing out a line must not draw it again by another way, as taps go from line to cross to empty.
    const dots = marked
      .filter(([, before, mark]) => before === NONE || mark < before)
      .flatMap(([edge]) => game.graph.edges[edge]);
    if (this.aids.followLines) for (const edge of forcedLines(game, game.edges, dots)) game.set(edge, LINE);
    this.finish();
  }

  /** Ends the move being made, and tells the listeners. */
  finish() {
    const { game } = this;
    if (!game) return;
    game.commit();
    this.touched();
    /** @type {number[]} */
    const changed = [];
    game.marks.forEach((mark, slot) => mark !== this.#notifiedMarks[slot] && changed.push(slot));
    this.#notifiedMarks = game.marks.slice();
    this.#showState(true);
    if (changed.length) this.#listeners.forEach((listener) => listener(changed));
  }

  /** Shows another picture, and takes no moves, until called with none. @param {Picture} [picture] */
  preview(picture) {
    if (!picture && !this.#isPreviewing) return;
    this.#isPreviewing = !!picture;
    if (picture) this.view.draw({ givens: this.game?.givens, ...picture });
    this.touched();
    this.#showState(false);
  }

  get isPicking() {
    return !!this.#onPick;
  }

  /** The next press chooses an edge, and marks nothing. Gives none if that is called off. @returns {Promise<number | undefined>} */
  pickEdge() {
    this.endPicking();
    return new Promise((resolve) => {
      this.#onPick = resolve;
      this.#updateInput();
      if (!isPointing()) this.view.focus();
    });
  }

  /** @param {number} [edge] */
  endPicking(edge) {
    if (!this.#onPick) return;
    this.#onPick(edge);
    this.#onPick = undefined;
    this.#updateInput();
  }

  /** Acts on a key, and says whether it did. @param {KeyboardEvent} event */
  key(event) {
    const name = event.key.toLowerCase();
    if (event.altKey) return false;
    if (name === "z" || name === "y") {
      this.#stepHistory(name === "y" || event.shiftKey ? "redo" : "undo");
      return true;
    }
    if (event.ctrlKey || event.metaKey) return false;
    const tool = TOOL_NAMES[Number(name) - 1];
    if (tool && this.game && hasUse(this.game, tool)) this.#choose(tool);
    const isForControl =
      event.target instanceof HTMLInputElement || (event.target !== document.body && [" ", "enter"].includes(name));
    return !!tool || (!isForControl && this.view.key(event));
  }

  /** @param {"undo" | "redo"} way */
  #stepHistory(way) {
    if (this.#isPreviewing) return;
    const move = this.game?.[way]() ?? [];
    this.view.reveal(
      move.filter(([slot]) => slot < (this.game?.edges.length ?? 0)).map(([index]) => ({ kind: "edge", index })),
    );
    this.finish();
  }

  /** @param {Tool} tool */
  #choose(tool) {
    this.#tool = tool;
    this.tools.set(tool);
    this.endPicking();
    this.#updateInput();
  }

  /** A solved board takes no marks, so that a stray tap cannot spoil it. Undo reopens it. */
  #updateInput() {
    const isOpen = !this.#isPreviewing && !this.state?.isSolved;
    if (this.game && this.#onPick) this.view.input = pickerFor(this, this.game);
    else this.view.input = this.game && isOpen ? inputFor(this, this.game, this.#tool) : undefined;
  }

  /** @param {boolean} isFresh */
  #showState(isFresh) {
    this.undoButton.disabled = this.#isPreviewing || !this.game?.history.length;
    this.redoButton.disabled = this.#isPreviewing || !this.game?.future.length;
    const loop = this.state?.isSolved && !this.#isPreviewing ? this.state.loop : undefined;
    if (isFresh && !!loop === this.#isCelebrated) return;
    this.#isCelebrated = !!loop;
    this.#updateInput();
    if (loop) celebrate(this.view, loop, isFresh);
    else this.view.light("won", []);
    if (loop && isFresh) this.view.fit();
  }
}
