// How presses and keys edit a draft, for each tool.

import { traceEdges } from "../board/trace.js";
import { toast } from "../ui/toast.js";
import { intendedClues, numberIn, withClue, withLines } from "./draft.js";
import { insideOf } from "./loop.js";

/** @import { Place } from "../board/graph.js" */
/** @import { BoardView, Input, Stroke } from "../board/view.js" */
/** @import { Clue, Point } from "../engine/types.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Desk
 * @property {BoardView} view
 * @property {() => Draft} draft
 * @property {(next: Draft) => void} edit
 * @property {(lines?: Uint8Array) => void} preview Shows lines that are not yet an edit, or without any, the draft again.
 */

/** Two digits make one clue if they come within this time. */
const DIGITS_MS = 1000;

/** @param {Desk} desk @param {number} face @param {Clue} clue */
export function writeClue(desk, face, clue) {
  const draft = desk.draft();
  const sides = draft.board.graph.faces[face].edges.length;
  if ((numberIn(clue) ?? 0) > sides) toast(`This cell has only ${sides} sides.`);
  else if (clue !== draft.clues[face]) desk.edit(withClue(draft, face, clue));
}

/** In place of writing where the setter cannot see. @param {Desk} desk @param {Place} place */
export function showChosenCell({ view }, place) {
  view.reveal([place]);
  toast("The brackets show the chosen cell. Press the key again to write there.");
}

/** Hides a clue, or shows the loop's. Says whether there is a loop that meets the clues. @param {Desk} desk @param {number} face */
function toggleClue(desk, face) {
  const counts = intendedClues(desk.draft());
  if (counts) writeClue(desk, face, desk.draft().clues[face] === counts[face] ? null : counts[face]);
  return Boolean(counts);
}

/** A press only chooses a cell. @param {Desk} desk @returns {Input} */
export function clueTool(desk) {
  let typed = { face: -1, digit: 0, at: 0 };
  const sidesOf = (/** @type {number} */ face) => desk.draft().board.graph.faces[face].edges.length;

  /** With a loop, its clue comes and goes. Without one, the clue counts up. @param {number} face */
  function advance(face) {
    const next = (numberIn(desk.draft().clues[face]) ?? -1) + 1;
    if (!toggleClue(desk, face)) writeClue(desk, face, next < sidesOf(face) ? next : null);
  }

  return {
    target: "face",
    tap: ({ index }, { secondary }) => secondary && writeClue(desk, index, null),
    key(place, { key, timeStamp }) {
      const { index } = place;
      if (!/^([\d.? ]|Backspace|Delete|Enter)$/.test(key)) return false;
      if (!desk.view.isInView(place)) showChosenCell(desk, place);
      else if (/^\d$/.test(key)) {
        const joined =
          typed.face === index && timeStamp - typed.at < DIGITS_MS ? 10 * typed.digit + Number(key) : Infinity;
        writeClue(desk, index, joined <= sidesOf(index) ? joined : Number(key));
        typed = { face: index, digit: Number(key), at: timeStamp };
      } else if (["Backspace", "Delete", "."].includes(key)) writeClue(desk, index, null);
      else if (key === "?") writeClue(desk, index, "?");
      else advance(index);
      return true;
    },
    describe: ({ index }) => `${nameOf(desk.draft(), index)}: ${desk.draft().clues[index] ?? "blank"}`,
  };
}

/** @param {Desk} desk @returns {Input} */
export function hideTool(desk) {
  /** @param {{index: number}} face */
  function toggle({ index }) {
    if (!toggleClue(desk, index)) toast("Hide needs a loop that meets the clues. Draw one with Loop or Shade.");
  }
  return { ...clueTool(desk), key: undefined, tap: toggle, travel: toggle };
}

/** @param {Desk} desk @returns {Input} */
export function loopTool(desk) {
  /** @param {{index: number}} edge */
  const flip = ({ index }) =>
    desk.edit(
      withLines(
        desk.draft(),
        desk.draft().lines.map((line, edge) => (edge === index ? 1 - line : line)),
      ),
    );
  return {
    target: "edge",
    tap: flip,
    travel: flip,
    drag({ index }, { point, secondary }) {
      const lines = desk.draft().lines.slice();
      let ink = secondary ? 0 : undefined;
      const visit = (/** @type {number} */ edge) => {
        lines[edge] = ink ??= 1 - lines[edge];
        desk.preview(lines);
      };
      return stroke(desk, lines, traceEdges(desk.draft().board.graph, index, point, visit));
    },
    describe({ index }) {
      const draft = desk.draft();
      return `A side of ${nameOf(draft, Math.min(...draft.board.graph.beside[index]))}: ${draft.lines[index] ? "line" : "blank"}`;
    },
  };
}

/** Moves cells in and out of the loop, which flips all their sides. @param {Desk} desk @returns {Input} */
export function shadeTool(desk) {
  /** @param {Uint8Array} lines @param {number} face */
  function flipSides(lines, face) {
    for (const edge of desk.draft().board.graph.faces[face].edges) lines[edge] ^= 1;
    return lines;
  }
  /** @param {{index: number}} face */
  const flip = ({ index }) => desk.edit(withLines(desk.draft(), flipSides(desk.draft().lines.slice(), index)));
  const shades = () => insideOf(desk.draft().board.graph, desk.draft().lines);
  return {
    target: "face",
    tap: flip,
    travel: flip,
    drag({ index: first }) {
      const [lines, inside, flipped] = [desk.draft().lines.slice(), shades(), new Set()];
      const visit = (/** @type {number | undefined} */ face) => {
        if (face === undefined || flipped.has(face) || inside?.[face] !== inside?.[first]) return;
        flipped.add(face);
        desk.preview(flipSides(lines, face));
      };
      visit(first);
      return stroke(desk, lines, (point) => visit(desk.view.find("face", point)?.index));
    },
    describe: ({ index }) => `${nameOf(desk.draft(), index)}: ${shades()?.[index] ? "inside" : "outside"}`,
  };
}

/** A drag that is one edit. @param {Desk} desk @param {Uint8Array} lines @param {(point: Point) => void} move @returns {Stroke} */
function stroke(desk, lines, move) {
  const start = desk.draft();
  const isChanged = () => desk.draft() === start && lines.some((line, edge) => line !== start.lines[edge]);
  return {
    move,
    end: () => (isChanged() ? desk.edit(withLines(start, lines)) : desk.preview()),
    cancel: () => desk.preview(),
  };
}

/** @param {Draft} draft @param {number} face */
function nameOf({ board: { puzzle, graph } }, face) {
  const [corner, across] = [Math.min(...graph.faces[face].dots), (puzzle.cols ?? 0) + 1];
  return puzzle.cols ? `row ${Math.floor(corner / across) + 1}, column ${(corner % across) + 1}` : `cell ${face + 1}`;
}
