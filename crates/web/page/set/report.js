// The review in words, with the edits that it suggests.

import { button } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { language, t } from "../ui/words.js";
import { brief } from "./brief.js";
import { intendedClues, isUnbegun, loopClues, pendingFaces, withCluesFitted, withPendingFilled } from "./draft.js";
import { cluesOfLoop, keepsRules } from "./fit.js";
import { degrees } from "./loop.js";
import { LEVELS, addClues, completeTheme, thinOut } from "./refine.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Analysis, Level } from "../engine/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Review } from "./review.js" */
/** @import { SlowEdit } from "./session.js" */

/** @typedef {(edit: SlowEdit) => void} Apply */

const VERDICTS = /** @type {const} */ ({
  unique: ["check", "support", t("verdict-unique")],
  multiple: ["more", "focus", t("verdict-multiple")],
  none: ["alert", "error", t("verdict-none")],
});

/** @type {Level} */
let hardestAllowed = "hard";

/** @param {HTMLElement} line @param {Review} review */
export function showVerdict(line, { verdict, analysis, isDone }) {
  const [name, tone, words] = verdict
    ? VERDICTS[verdict]
    : [undefined, "muted", isDone ? t("verdict-unknown") : t("verdict-pending")];
  line.className = `verdict tone-${tone}`;
  fill(
    line,
    el("span", { class: "verdict-mark" }, name && icon(name)),
    el("strong", {}, words),
    analysis?.level && el("span", { class: "chip" }, t("level-name", { level: analysis.level })),
  );
}

/** @param {Draft} draft @param {Review} review @param {Apply} apply @param {BoardView} view @returns {Child[]} */
export function findings(draft, review, apply, view) {
  const { analysis, solution, failure } = review;
  const pending = pendingFaces(draft).length;
  const fillPending = () => apply(() => withPendingFilled(draft, cluesOfLoop(draft, solution ?? draft.lines)));
  const byVerdict = { unique, multiple, none };
  return [
    completion(draft, review, apply),
    ...(analysis ? byVerdict[analysis.verdict](draft, analysis, apply, review, view) : []),
    pending > 0 &&
      finding("pending", t("cells-pending", { count: pending }), solution && small(t("fill-in"), fillPending)),
    failure && el("p", { class: "problem", role: "alert" }, failure),
  ];
}

/** What to say while a loop is drawn. @param {Draft} draft @param {Review} review @param {Apply} apply @returns {Child[]} */
export function loopFindings(draft, review, apply) {
  const { analysis } = review;
  const offer = analysis?.verdict === "unique" && thinning(draft, analysis, apply, "clue");
  const state = loopState(draft, review, apply);
  if (analysis?.verdict === "none") {
    const isAgainstRules = loopClues(draft) && !keepsRules(draft, draft.lines);
    return isAgainstRules ? [state, ...none(draft, analysis)] : [...none(draft, analysis), state];
  }
  // A phone shows little more than the first, which is the next thing to do.
  return [...(intendedClues(draft) ? [offer, state] : [state, offer]), completion(draft, review, apply)];
}

/** @param {Draft} draft @param {Review} review @param {Apply} apply */
function completion(draft, { verdict }, apply) {
  if (verdict !== "multiple" || (isUnbegun(draft) && !draft.lines.includes(1))) return undefined;
  return finding("completion", t("complete-theme-offer"), completeButton(draft, apply));
}

/** @param {Draft} draft @param {Apply} apply */
const completeButton = (draft, apply, look = "") =>
  button(t("complete-theme"), () => apply((signal) => completeTheme(draft, signal)), { look: `small ${look}` });

/** @param {Draft} draft @param {Review} review @param {Apply} apply */
function loopState(draft, { solution }, apply) {
  const counts = loopClues(draft);
  const erase = small(t("erase-loop"), () =>
    apply(() => ({ ...draft, lines: draft.lines.map(() => 0), followsLoop: false })),
  );
  if (counts && !keepsRules(draft, draft.lines)) return finding("line", t("loop-against-rules"), erase);
  if (counts && !intendedClues(draft)) {
    const fit = small(t("fit-clues"), () => apply(() => withCluesFitted(draft)));
    return finding("line", t("loop-misfit"), fit, erase);
  }
  if (counts) {
    const fillAll =
      draft.clues.includes(null) && small(t("fill-in-all"), () => apply(() => ({ ...draft, clues: counts })));
    return finding("line", t("loop-followed"), fillAll, erase);
  }
  if (!draft.lines.includes(1)) {
    const adopt = solution && small(t("start-from-solution"), () => apply(() => ({ ...draft, lines: solution })));
    const hasClues = draft.clues.some((clue) => clue !== null);
    return finding("line", t("loop-absent", { hasClues }), adopt);
  }
  const dots = degrees(draft.board.graph, draft.lines);
  const fault = dots.some((degree) => degree > 2)
    ? t("loop-branches")
    : dots.includes(1)
      ? t("loop-open")
      : t("loop-several");
  return finding("line", fault, erase);
}

/** @param {Draft} draft @param {Analysis} analysis @param {Apply} apply @param {string} key How spare clues look. */
function thinning(draft, { spare_clues: spare = [] }, apply, key) {
  if (!spare.length) return finding("done", t("clues-all-needed"));
  const options = LEVELS.map((value) =>
    el("option", { value, selected: value === hardestAllowed }, t("up-to-level", { level: value })),
  );
  const level = el(
    "select",
    { "aria-label": t("hardest-allowed"), onchange: () => (hardestAllowed = LEVELS[level.selectedIndex]) },
    ...options,
  );
  const faces = spare.map(({ face }) => face);
  const thin = small(t("thin-out"), () =>
    apply((signal, reached) => thinOut(draft, faces, hardestAllowed, signal, reached)),
  );
  return finding(key, t("clues-spare", { count: spare.length }), thin, level);
}

/** @param {Draft} draft @param {Analysis} analysis @param {Apply} apply @param {Review} review @param {BoardView} view */
function unique(draft, analysis, apply, { keySteps = [], techniques: known }, view) {
  const { hardest = "", score = 0, techniques = {} } = analysis;
  const titleOf = (/** @type {string} */ name) => known?.get(name)?.title ?? name;
  const rounded = score.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const uses = Object.entries(techniques).sort((a, b) => a[1] - b[1]);
  return [
    thinning(draft, analysis, apply, "spare"),
    keySteps.length > 0 && brief(keySteps, view),
    hardest &&
      el(
        "details",
        {},
        el("summary", {}, t("draft-score", { score: rounded, technique: titleOf(hardest) })),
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
  if (isUnbegun(draft)) return [finding("line", t("draft-blank"))];
  const progress = finding("open", t("edges-forced", { forced: all - open.length, count: all }));
  if (!suggested) return [progress];
  if (!suggested.length) return [progress, finding("pending", t("clues-cannot-help"))];
  const add = small(t("add-clues", { count: suggested.length }), () =>
    apply((signal) => addClues(draft, suggested, signal)),
  );
  return [
    progress,
    finding(
      "suggested",
      t("clues-suggested", { count: suggested.length, keepsLoop: Boolean(keepsLoop) }),
      add,
      completeButton(draft, apply, "narrow-only"),
    ),
  ];
}

/** @param {Draft} _draft @param {Analysis} analysis */
function none(_draft, { conflict = [], conflict_edges: edges = [] }) {
  if (edges.length) return [finding("conflict", t("givens-conflict", { clues: conflict.length }))];
  return [finding("conflict", t("clues-conflict", { count: conflict.length }))];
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
