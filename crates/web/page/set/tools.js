// How presses and keys edit a draft, for each tool.

import { CROSS, LINE, NONE } from "../board/picture.js";
import { traceEdges } from "../board/trace.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { intendedClues, numberIn, withClue, withLines } from "./draft.js";
import { largestNumber, readingOf } from "./fit.js";
import { insideOf } from "./loop.js";

/** @import { Place } from "../board/graph.js" */
/** @import { BoardView, Input, Stroke } from "../board/view.js" */
/** @import { Clue, Point } from "../engine/types.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} ToolContext
 * @property {BoardView} view
 * @property {() => Draft} draft
 * @property {(next: Draft) => void} edit
 * @property {(lines?: Uint8Array) => void} preview Shows lines that are not yet an edit, or without any, the draft again.
 */

/** Two digits make one clue if they come within this time. */
const DIGITS_MS = 1000;

/** @param {ToolContext} context @param {number} face @param {Clue} clue */
export function writeClue(context, face, clue) {
  const draft = context.draft();
  const sides = draft.board.graph.faces[face].edges.length;
  if ((numberIn(clue) ?? 0) > largestNumber(draft, face)) toast(t("too-few-sides", { sides }));
  else if (clue !== draft.clues[face]) context.edit(withClue(draft, face, clue));
}

/** In place of writing where the setter cannot see. @param {ToolContext} context @param {Place} place */
export function showChosenCell({ view }, place) {
  view.reveal([place]);
  toast(t("chosen-cell-shown"));
}

/** Hides a clue, or shows the loop's. Says whether there is a loop that meets the clues. @param {ToolContext} context @param {number} face */
function toggleClue(context, face) {
  const counts = intendedClues(context.draft());
  if (counts) writeClue(context, face, context.draft().clues[face] === counts[face] ? null : counts[face]);
  return Boolean(counts);
}

/** A press only chooses a cell. @param {ToolContext} context @returns {Input} */
export function clueTool(context) {
  let typed = { face: -1, digit: 0, at: 0 };
  const sidesOf = (/** @type {number} */ face) => context.draft().board.graph.faces[face].edges.length;

  /** With a loop, its clue comes and goes. Without one, the clue counts up. @param {number} face */
  function advance(face) {
    const next = (numberIn(context.draft().clues[face]) ?? -1) + 1;
    if (!toggleClue(context, face))
      writeClue(context, face, next < sidesOf(face) + Number(Boolean(readingOf(context.draft()))) ? next : null);
  }

  return {
    target: "face",
    tap: ({ index }, { secondary }) => secondary && writeClue(context, index, null),
    key(place, { key, shiftKey, timeStamp }) {
      const { index } = place;
      // S alone chooses the Shade tool.
      if (key.toLowerCase() === "s" && !shiftKey) return false;
      if (!/^([\d.? sSwW]|Backspace|Delete|Enter)$/.test(key)) return false;
      if (!context.view.isInView(place)) showChosenCell(context, place);
      else if (/^\d$/.test(key)) {
        const joined =
          typed.face === index && timeStamp - typed.at < DIGITS_MS ? 10 * typed.digit + Number(key) : Infinity;
        writeClue(context, index, joined <= largestNumber(context.draft(), index) ? joined : Number(key));
        typed = { face: index, digit: Number(key), at: timeStamp };
      } else if (["Backspace", "Delete", "."].includes(key)) writeClue(context, index, null);
      else if (/^[sw]$/i.test(key)) writeClue(context, index, key.toUpperCase() === "S" ? "S" : "W");
      else if (key === "?") writeClue(context, index, "?");
      else advance(index);
      return true;
    },
    describe({ index }) {
      const [cell, clue] = [nameOf(context.draft(), index), context.draft().clues[index]];
      return clue === null ? t("cursor-no-clue", { cell }) : t("cursor-clue", { cell, clue });
    },
  };
}

/** @param {ToolContext} context @returns {Input} */
export function hideTool(context) {
  /** @param {{index: number}} face */
  function toggle({ index }) {
    if (!toggleClue(context, index)) toast(t("hide-needs-loop"));
  }
  return { ...clueTool(context), key: undefined, tap: toggle, travel: toggle };
}

/** @param {ToolContext} context @returns {Input} */
export function loopTool(context) {
  /** @param {{index: number}} edge */
  const flip = ({ index }) =>
    context.edit(
      withLines(
        context.draft(),
        context.draft().lines.map((line, edge) => (edge === index ? 1 - line : line)),
      ),
    );
  return {
    target: "edge",
    tap: flip,
    travel: flip,
    drag({ index }, { point, secondary }) {
      const lines = context.draft().lines.slice();
      let ink = secondary ? 0 : undefined;
      const visit = (/** @type {number} */ edge) => {
        lines[edge] = ink ??= 1 - lines[edge];
        context.preview(lines);
      };
      return stroke(context, lines, traceEdges(context.draft().board.graph, index, point, visit));
    },
    describe({ index }) {
      const draft = context.draft();
      const cell = nameOf(draft, Math.min(...draft.board.graph.beside[index]));
      return t("cursor-side", { cell, isLine: draft.lines[index] === 1 });
    },
  };
}

/** Presses go through a given line, a given cross and neither. @param {ToolContext} context @returns {Input} */
export function givenTool(context) {
  /** @param {{index: number}} edge */
  function cycle({ index }, { secondary } = { secondary: false }) {
    const draft = context.draft();
    const now = draft.givens[index];
    const mark = now === CROSS ? NONE : secondary || now === LINE ? CROSS : LINE;
    context.edit({ ...draft, givens: draft.givens.with(index, mark) });
  }
  return {
    target: "edge",
    tap: cycle,
    travel: cycle,
    describe({ index }) {
      const draft = context.draft();
      const cell = nameOf(draft, Math.min(...draft.board.graph.beside[index]));
      return t("cursor-given-side", { cell, mark: draft.givens[index] });
    },
  };
}

/** Moves cells in and out of the loop, which flips all their sides. @param {ToolContext} context @returns {Input} */
export function shadeTool(context) {
  /** @param {Uint8Array} lines @param {number} face */
  function flipSides(lines, face) {
    for (const edge of context.draft().board.graph.faces[face].edges) lines[edge] ^= 1;
    return lines;
  }
  /** @param {{index: number}} face */
  const flip = ({ index }) => context.edit(withLines(context.draft(), flipSides(context.draft().lines.slice(), index)));
  const shades = () => insideOf(context.draft().board.graph, context.draft().lines);
  return {
    target: "face",
    tap: flip,
    travel: flip,
    drag({ index: first }) {
      const [lines, inside, flipped] = [context.draft().lines.slice(), shades(), new Set()];
      const visit = (/** @type {number | undefined} */ face) => {
        if (face === undefined || flipped.has(face) || inside?.[face] !== inside?.[first]) return;
        flipped.add(face);
        context.preview(flipSides(lines, face));
      };
      visit(first);
      return stroke(context, lines, (point) => visit(context.view.find("face", point)?.index));
    },
    describe: ({ index }) =>
      t("cursor-shade", { cell: nameOf(context.draft(), index), isInside: Boolean(shades()?.[index]) }),
  };
}

/** A drag that is one edit. @param {ToolContext} context @param {Uint8Array} lines @param {(point: Point) => void} move @returns {Stroke} */
function stroke(context, lines, move) {
  const start = context.draft();
  const isChanged = () => context.draft() === start && lines.some((line, edge) => line !== start.lines[edge]);
  return {
    move,
    end: () => (isChanged() ? context.edit(withLines(start, lines)) : context.preview()),
    cancel: () => context.preview(),
  };
}

/** @param {Draft} draft @param {number} face */
function nameOf({ board: { puzzle, graph } }, face) {
  const [corner, across] = [Math.min(...graph.faces[face].dots), (puzzle.cols ?? 0) + 1];
  return puzzle.cols
    ? t("cell-in-grid", { row: Math.floor(corner / across) + 1, column: (corner % across) + 1 })
    : t("cell-numbered", { number: face + 1 });
}
