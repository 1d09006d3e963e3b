// The review in words, with the edits that it suggests.

import { button } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { capitalise, counted, titleOf } from "../ui/text.js";
import { intendedClues, isUnbegun, loopClues, pendingFaces, withCluesFitted, withPendingFilled } from "./draft.js";
import { countLines, degrees } from "./loop.js";
import { LEVELS, addClues, thinOut } from "./refine.js";

/** @import { Analysis, Level } from "../engine/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Review } from "./review.js" */
/** @import { SlowEdit } from "./workbench.js" */

/** @typedef {(edit: SlowEdit) => void} Apply */

const VERDICTS = /** @type {const} */ ({
  unique: ["check", "support", "One solution"],
  multiple: ["more", "focus", "Several solutions"],
  none: ["alert", "error", "No solution"],
});

/** @type {Level} */
let hardestAllowed = "hard";

/** @param {HTMLElement} line @param {Review} review */
export function showVerdict(line, { verdict, analysis, isDone }) {
  const [name, tone, words] = verdict ? VERDICTS[verdict] : [undefined, "muted", isDone ? "No verdict" : "Solving…"];
  line.className = `verdict tone-${tone}`;
  fill(
    line,
    el("span", { class: "verdict-mark" }, name && icon(name)),
    el("strong", {}, words),
    analysis?.level && el("span", { class: "chip" }, capitalise(analysis.level)),
  );
}

/** @param {Draft} draft @param {Review} review @param {Apply} apply @returns {Child[]} */
export function findings(draft, review, apply) {
  const { analysis, solution, failure } = review;
  const pending = pendingFaces(draft).length;
  const fillPending = () =>
    apply(() => withPendingFilled(draft, countLines(draft.board.graph, solution ?? draft.lines)));
  const byVerdict = { unique, multiple, none };
  return [
    ...(analysis ? byVerdict[analysis.verdict](draft, analysis, apply, review) : []),
    pending > 0 &&
      finding(
        "pending",
        `${counted(pending, "cell waits", "cells wait")} for a number.`,
        solution && small("Fill in", fillPending),
      ),
    failure && el("p", { class: "problem", role: "alert" }, failure),
  ];
}

/** What to say while a loop is drawn. @param {Draft} draft @param {Review} review @param {Apply} apply @returns {Child[]} */
export function loopFindings(draft, review, apply) {
  const { analysis } = review;
  const offer = analysis?.verdict === "unique" && thinning(draft, analysis, apply, "clue");
  const state = loopState(draft, review, apply);
  if (analysis?.verdict === "none") return [...none(draft, analysis), state];
  // A phone shows little more than the first, which is the next thing to do.
  return intendedClues(draft) ? [offer, state] : [state, offer];
}

/** @param {Draft} draft @param {Review} review @param {Apply} apply */
function loopState(draft, { solution }, apply) {
  const counts = loopClues(draft);
  const erase = small("Erase the loop", () =>
    apply(() => ({ ...draft, lines: draft.lines.map(() => 0), followsLoop: false })),
  );
  if (counts && !intendedClues(draft)) {
    const fit = small("Fit the clues to it", () => apply(() => withCluesFitted(draft)));
    return finding("line", "This loop does not meet your clues, so they stay as they are.", fit, erase);
  }
  if (counts) {
    const fillAll =
      draft.clues.includes(null) && small("Fill in every clue", () => apply(() => ({ ...draft, clues: counts })));
    return finding("line", "The clues follow the loop. Take out single ones with Hide.", fillAll, erase);
  }
  if (!draft.lines.includes(1)) {
    const adopt = solution && small("Start from the solution", () => apply(() => ({ ...draft, lines: solution })));
    const effect = draft.clues.some((clue) => clue !== null)
      ? "you can fit your clues to it"
      : "its clues are filled in";
    return finding("line", `Draw a loop, or shade the cells inside it. When it closes, ${effect}.`, adopt);
  }
  const dots = degrees(draft.board.graph, draft.lines);
  const fault = dots.some((degree) => degree > 2)
    ? "The line branches or touches itself at the ringed dots."
    : dots.includes(1)
      ? "The loop is not closed yet."
      : "There is more than one loop.";
  return finding("line", fault, erase);
}

/** @param {Draft} draft @param {Analysis} analysis @param {Apply} apply @param {string} key How spare clues look. */
function thinning(draft, { spare_clues: spare = [] }, apply, key) {
  if (!spare.length) return finding("done", "Every clue is needed.");
  const options = LEVELS.map((value) => el("option", { value, selected: value === hardestAllowed }, `Up to ${value}`));
  const level = el(
    "select",
    { "aria-label": "Hardest level allowed", onchange: () => (hardestAllowed = LEVELS[level.selectedIndex]) },
    ...options,
  );
  const faces = spare.map(({ face }) => face);
  const thin = small("Thin out", () =>
    apply((signal, reached) => thinOut(draft, faces, hardestAllowed, signal, reached)),
  );
  return finding(key, `${counted(spare.length, "clue is", "clues are")} spare: any one of them can go.`, thin, level);
}

/** @param {Draft} draft @param {Analysis} analysis @param {Apply} apply */
function unique(draft, analysis, apply) {
  const { hardest = "", score = 0, techniques = {} } = analysis;
  const uses = Object.entries(techniques).sort((a, b) => a[1] - b[1]);
  return [
    thinning(draft, analysis, apply, "spare"),
    el(
      "details",
      {},
      el("summary", {}, `Score ${score.toFixed(1)}. Hardest step: ${titleOf(hardest).toLowerCase()}`),
      el(
        "dl",
        { class: "facts" },
        ...uses.flatMap(([name, count]) => [el("dt", {}, titleOf(name)), el("dd", {}, String(count))]),
      ),
    ),
  ];
}

/** @param {Draft} draft @param {Analysis} analysis @param {Apply} apply @param {Review} review */
function multiple(draft, { open_edges: open, suggested_clues: suggested }, apply, { keepsLoop }) {
  const all = draft.lines.length;
  if (isUnbegun(draft))
    return [finding("line", "Choose a cell and type its clue. Or draw a loop, and have the clues filled in.")];
  const progress = finding(
    "open",
    `${all - open.length} of ${all} edges are forced. The highlighted ones are still open.`,
  );
  if (!suggested) return [progress];
  if (!suggested.length)
    return [
      progress,
      finding("pending", "Clues alone do not tell these solutions apart: they have the same number round every cell."),
    ];
  const add = small(suggested.length === 1 ? "Add it" : "Add them", () =>
    apply((signal) => addClues(draft, suggested, signal)),
  );
  const effect = keepsLoop ? "leave only your loop" : "make it unique";
  return [progress, finding("suggested", `${counted(suggested.length, "more clue")} would ${effect}.`, add)];
}

/** @param {Draft} _draft @param {Analysis} analysis */
function none(_draft, { conflict = [] }) {
  const words =
    conflict.length === 1
      ? "No loop meets the ringed clue."
      : `The ${conflict.length} ringed clues conflict: no loop meets them all. Change one of them.`;
  return [finding("conflict", words)];
}

/** A sentence beside a sample of how the board shows it. @param {string} key @param {string} words @param {Child[]} actions */
function finding(key, words, ...actions) {
  return el(
    "div",
    { class: "finding" },
    el("span", { class: `key key-${key}`, "aria-hidden": "true" }),
    el("p", {}, words),
    actions.some(Boolean) && el("div", { class: "row" }, ...actions),
  );
}

/** @param {string} label @param {() => void} action */
const small = (label, action) => button(label, action, { look: "small" });
