// A game or draft in a few words and a small picture.

import { boardName, ruleNames } from "../board/describe.js";
import { boxOf } from "../board/graph.js";
import { LINE } from "../board/picture.js";
import { svg } from "../ui/dom.js";
import { duration } from "../ui/time.js";
import { t } from "../ui/words.js";
import { sketchOf } from "./sketch.js";

/** @import { Sketch } from "./sketch.js" */
/** @import { Attempt, DraftEntry, GameEntry } from "./types.js" */

/** On larger boards, the picture would be a blur with the numbers, and then with the cells. */
const [MOST_FOR_NUMBERS, MOST_FOR_CELLS] = [64, 900];

/** @param {GameEntry | DraftEntry} work */
export function nameOf({ kind, name, puzzle }) {
  return name ?? puzzle.title ?? (kind === "draft" ? t("untitled-draft") : boardName(puzzle));
}

/** @param {GameEntry | DraftEntry} work */
export function summaryOf(work) {
  const sketch = sketchOf(work.puzzle);
  const lines =
    work.kind === "draft"
      ? (work.puzzle.lines ?? [])
      : Object.keys(work.marks)
          .filter((slot) => work.marks[slot] === LINE && slot.includes("-"))
          .map((slot) => slot.split("-").map(Number));
  const progress = work.kind === "draft" ? draftProgress(sketch, lines) : gameProgress(work, sketch);
  const rules = ruleNames(work.puzzle).map((rule) => t("rule-title", { rule }));
  return {
    progress: [...rules, progress].join(" · "),
    picture: pictureOf(sketch, [...(work.puzzle.given_lines ?? []), ...lines]),
  };
}

/** @param {Sketch} sketch @param {number[][]} lines */
function draftProgress({ clues }, lines) {
  const count = clues.filter((clue) => clue !== null).length;
  return lines.length ? t("draft-progress", { clues: count, lines: lines.length }) : t("clue-count", { count });
}

/** @param {GameEntry} game @param {Sketch} sketch */
function gameProgress(game, sketch) {
  const { marks, history, future, isSolved, attempts } = game;
  if (!isSolved && !history.length && !future.length && !Object.keys(marks).length) return t("not-begun");
  const attempt =
    attempts.filter(({ from, isDetached }) => !isDetached && from <= history.length).at(-1) ?? attempts[0];
  const wins = attempts.filter(({ isWon, given }) => isWon && given !== "all");
  const describeWin = (/** @type {Attempt} */ win) => {
    const [isTimed, time] = [win.seconds >= 1, duration(win.seconds)];
    if (wins.indexOf(win) > 0) return isTimed ? t("solved-again-in", { time }) : t("solved-again");
    if (isSolved && win === attempt) return isTimed ? t("solved-in", { time }) : t("solved");
    return isTimed ? t("solved-before-in", { time }) : t("solved-before");
  };
  const now = isSolved
    ? [attempt.given === "all" ? t("came-solved") : describeWin(attempt)]
    : [cluesMet(game, sketch), duration(attempt.seconds)];
  const others = wins.filter((win) => !isSolved || win !== attempt).map(describeWin);
  return [...now, ...others].join(" · ");
}

/** @param {GameEntry} game @param {Sketch} sketch */
function cluesMet({ marks, puzzle }, { faces, clues }) {
  // Only the engine can say what a variant's clues ask.
  if (ruleNames(puzzle).length)
    return t("lines-drawn", {
      count: Object.keys(marks).filter((slot) => slot.includes("-") && marks[slot] === LINE).length,
    });
  /** @type {(a: number, b: number) => boolean} */
  const isLine = (a, b) => marks[`${Math.min(a, b)}-${Math.max(a, b)}`] === LINE;
  const wanted = [...faces.keys()].filter((face) => typeof clues[face] === "number" && clues[face] > 0);
  const met = wanted.filter(
    (face) => faces[face].filter((dot, i, dots) => isLine(dot, dots[(i + 1) % dots.length])).length === clues[face],
  );
  return t("clues-met", { met: met.length, count: wanted.length });
}

/** @param {Sketch} sketch @param {number[][]} lines */
function pictureOf({ dots, faces, clues }, lines) {
  const [left, top, right, bottom] = boxOf(faces.flat().map((dot) => dots[dot]));
  const scale = 100 / Math.max(right - left, bottom - top);
  const points = dots.map(([x, y]) => [(x - (left + right) / 2) * scale, (y - (top + bottom) / 2) * scale]);
  const at = (/** @type {number} */ dot) => (points[dot] ?? [0, 0]).map((value) => value.toFixed(1));
  const path = (/** @type {number[][]} */ runs, end = "") =>
    runs.map((run) => `M${run.map(at).join("L")}${end}`).join("");
  const cell = scale * Math.sqrt(((right - left) * (bottom - top)) / faces.length);
  const numbers = (faces.length > MOST_FOR_NUMBERS ? [] : faces).map((face, i) => {
    const [x, y] = [0, 1].map((axis) => face.reduce((sum, dot) => sum + points[dot][axis], 0) / face.length);
    return clues[i] !== null && svg("text", { x, y, "font-size": 0.62 * cell }, String(clues[i]));
  });
  const isClued = (/** @type {unknown} */ _, /** @type {number} */ face) => clues[face] !== null;
  return svg(
    "svg",
    { class: "thumbnail", viewBox: "-56 -56 112 112", "aria-hidden": "true" },
    !numbers.length && svg("path", { class: "clued", d: path(faces.filter(isClued), "Z") }),
    faces.length <= MOST_FOR_CELLS && svg("path", { class: "cells", d: path(faces, "Z") }),
    ...numbers,
    svg("path", { class: "lines", d: path(lines), "stroke-width": Math.min(4, Math.max(0.6, cell / 4)) }),
  );
}
