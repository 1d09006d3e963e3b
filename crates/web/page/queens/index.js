// The Queens tab: one chessboard, and three things to do with it.

import { ScreenState } from "../store/state.js";
import { choice, iconButton } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { Chessboard } from "./chessboard.js";
import { placeMode } from "./place.js";
import { recursionMode } from "./recursion.js";
import { solutionsMode } from "./solutions.js";

/** @import { Tab } from "../app.js" */

/**
 * @typedef {object} Mode
 * @property {number} largest The most queens that it takes.
 * @property {HTMLElement} dock
 * @property {HTMLElement} notes
 * @property {Record<string, ((event: KeyboardEvent) => void) | undefined>} [keys] By name, in lower case.
 * @property {(n: number) => void} start
 * @property {() => void} stop
 */

/** The smallest board with a solution, after the single square. */
const SMALLEST = 4;

/** Its one field, "size", is that of the board last chosen. @type {ScreenState<number>} */
const chosen = new ScreenState("queens", 1, (value) => Number.isInteger(value) && Number(value) >= SMALLEST);

/** @param {HTMLElement} root @returns {Tab} */
export function mount(root) {
  const board = new Chessboard();
  const modes = { place: placeMode(board), solutions: solutionsMode(board), recursion: recursionMode(board) };
  let [mode, wanted] = [modes.place, chosen.get("size") ?? 8];
  const size = () => Math.min(wanted, mode.largest);

  /** @param {Mode} next @param {number} n */
  function begin(next, n) {
    mode.stop();
    [mode, wanted] = [next, n];
    title.textContent = `${size()} queens`;
    [fewer.disabled, more.disabled] = [size() === SMALLEST, size() === mode.largest];
    fill(controls, mode.dock);
    fill(notes, mode.notes);
    mode.start(size());
  }

  /** @param {number} n */
  function resize(n) {
    chosen.set("size", n);
    begin(mode, n);
  }

  const [title, controls] = [el("h2"), el("div")];
  const notes = el("div", { class: "notes", tabindex: 0, role: "group", "aria-label": "Notes" });
  const fewer = iconButton("minus", "Smaller board", () => resize(size() - 1));
  const more = iconButton("plus", "Larger board", () => resize(size() + 1));
  const picker = choice(
    "Activity",
    [
      { value: "place", label: "Place" },
      { value: "solutions", label: "Solutions" },
      { value: "recursion", label: "Recursion" },
    ],
    "place",
    (name) => begin(modes[name], wanted),
  );
  root.append(
    el(
      "div",
      { class: "workspace" },
      el(
        "div",
        { class: "head stack" },
        el("div", { class: "titlebar" }, el("div", {}, title), fewer, more),
        picker.element,
      ),
      el("div", { class: "stage" }, board.element),
      el("div", { class: "dock" }, controls),
      notes,
    ),
  );
  return {
    show: () => begin(mode, wanted),
    hide: () => mode.stop(),
    key(event) {
      const name = event.key.toLowerCase();
      const isForControl = name.startsWith("arrow") && event.target instanceof HTMLInputElement;
      const action = event.altKey || isForControl ? undefined : mode.keys?.[name];
      action?.(event);
      return Boolean(action);
    },
  };
}
