import { field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

/** Keys are in brackets. */
const CONTROLS = {
  Mouse: [
    ["Line", "Click an edge, or drag from dot to dot"],
    ["Cross", "Right-click, or right-drag"],
    ["Zoom", "Wheel"],
    ["Pan", "Drag from the middle of a cell, or with the middle button"],
  ],
  Touch: [
    ["Line", "Tap an edge, or drag from dot to dot"],
    ["Cross", "Tap a line again"],
    ["Zoom and pan", "Two fingers"],
  ],
  Keyboard: [
    ["Move the cursor", "[←] [↑] [↓] [→]"],
    ["Draw as you move", "[Shift] and an arrow"],
    ["Turn round the dot", "[R]"],
    ["Mark, second mark", "[Space] [X]"],
    ["Line, cross, arc, shade", "[1] [2] [3] [4]"],
    ["Undo, redo", "[Z] [Y]"],
    ["Hint, check, try", "[H] [C] [T]"],
    ["New game, pause", "[N] [P]"],
    ["Zoom in, out, fit", "[+] [−] [0]"],
  ],
  "Keyboard in Set": [
    ["Clues, loop, shade, hide", "[C] [L] [S] [H]"],
    ["Clue, undecided clue", "A digit, or [?]"],
    ["Erase a clue", "[Backspace]"],
  ],
  Notation: [
    ["Single arc", "Exactly one of the corner's two edges is a line"],
    ["Double arc", "Both are lines, or neither is"],
    ["Shading", "Plain is inside the loop, and hatched is outside"],
  ],
};

export function openHelp() {
  const withKeys = (/** @type {string} */ text) =>
    text.split(/[[\]]/).map((part, i) => (i % 2 ? el("kbd", {}, part) : part));
  const lists = Object.entries(CONTROLS).map(([title, rows]) =>
    field(
      title,
      el(
        "dl",
        { class: "facts" },
        ...rows.flatMap(([what, how]) => [el("dt", {}, what), el("dd", {}, ...withKeys(how))]),
      ),
    ),
  );
  const dialog = new Dialog("Controls and keys");
  dialog.body.tabIndex = 0;
  return dialog.show(lists);
}
