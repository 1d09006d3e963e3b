// A draft on the board, the tools to edit it, and what the engine makes of it.

import { BoardView } from "../board/view.js";
import { exportPuzzle } from "../dialogs/export.js";
import { ask } from "../engine/client.js";
import { boardName } from "../play/describe.js";
import { button, choice, iconButton, menu } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { isPointing } from "../ui/gesture.js";
import { counted, sentence } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { chooseCredits } from "./dialogs.js";
import { partnersOf, puzzleOf } from "./draft.js";
import { keypad } from "./keypad.js";
import { paintClues, paintLoop } from "./paint.js";
import { findings, loopFindings, showVerdict } from "./report.js";
import { notePlayed } from "./saved.js";
import { clueTool, hideTool, loopTool, shadeTool, showChosenCell, writeClue } from "./tools.js";
import { Workbench } from "./workbench.js";

/** @import { Shell } from "../app.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Found } from "./saved.js" */
/** @import { Desk } from "./tools.js" */
/** @typedef {"clues" | "loop" | "shade" | "hide"} Tool */

/** @type {Record<string, string>} */
const SYMMETRIES = {
  none: "No symmetry",
  rot180: "Half turn",
  rot120: "Third of a turn",
  rot90: "Quarter turn",
  rot60: "Sixth of a turn",
  "left-right": "Left and right",
  "top-bottom": "Top and bottom",
  mirrors: "Both mirrors",
  diagonal: "Diagonal",
};

/** @param {Draft} draft */
const clueCount = ({ clues }) => clues.filter((clue) => clue !== null).length;

/**
 * @param {HTMLElement} root @param {Shell} shell @param {Found} first
 * @param {{start: () => unknown, open: () => unknown}} others The ways to another draft.
 */
export function buildEditor(root, shell, first, { start, open }) {
  const view = new BoardView("Draft");
  const bench = new Workbench(first, render, showProgress);
  /** @type {Tool} */
  let tool = "clues";
  let showsAdvice = true;

  /** @type {Desk} */
  const desk = {
    view,
    draft: () => bench.draft,
    edit: (next) => bench.edit(next),
    preview: (lines = bench.draft.lines) => paintLoop(view, { ...bench.draft, lines }, bench.review),
  };
  const inputs = { clues: clueTool(desk), loop: loopTool(desk), shade: shadeTool(desk), hide: hideTool(desk) };
  const isOnClues = () => tool === "clues" || tool === "hide";

  /** @param {Tool} next */
  function pick(next) {
    tool = next;
    tools.set(tool);
    view.alwaysShowCursor = tool === "clues";
    view.input = inputs[tool];
    render();
  }

  async function play() {
    const { id } = bench.saved.entry;
    const opened = await ask("open", { puzzle: puzzleOf(bench.draft) }).catch((error) => toast(sentence(error)));
    if (!opened) return;
    notePlayed(opened, id);
    shell.go("play", opened);
  }

  const undo = () => bench.change((history) => history.undo());
  const redo = () => bench.change((history) => history.redo());
  const rename = () =>
    chooseCredits(bench.draft).then((credits) => credits && bench.edit({ ...bench.draft, ...credits }));
  const clear = () => bench.edit({ ...bench.draft, clues: bench.draft.clues.map(() => null) });
  const share = () => exportPuzzle(puzzleOf(bench.draft));

  const [title, meta] = [el("h2"), el("div", { class: "meta" })];
  const tools = choice(
    "Tool",
    [
      { value: "clues", label: "Clues", icon: "clue", title: "Type clues (C)" },
      { value: "loop", label: "Loop", icon: "line", title: "Draw the loop (L)" },
      { value: "shade", label: "Shade", icon: "shade", title: "Shade the inside of the loop (S)" },
      { value: "hide", label: "Hide", icon: "hide", title: "Hide or show the loop's clues (H)" },
    ],
    /** @type {Tool} */ (tool),
    pick,
  );
  const keys = keypad((clue) => {
    const place = view.cursorPlace("face");
    if (!place) return;
    if (tool === "clues" && view.isInView(place)) writeClue(desk, place.index, clue);
    else showChosenCell(desk, place);
    if (tool !== "clues") pick("clues");
    view.reveal([place]);
    if (isPointing()) view.focus();
  });
  const symmetry = el("select", {
    "aria-label": "Symmetry of the clues",
    onchange() {
      bench.edit({ ...bench.draft, symmetry: symmetry.value });
      if (isPointing()) view.focus();
    },
  });
  const [undoButton, redoButton] = [iconButton("undo", "Undo", undo), iconButton("redo", "Redo", redo)];
  const advice = iconButton("eye", "Show spare and suggested clues", () => {
    showsAdvice = !showsAdvice;
    render();
  });
  const verdict = el("p", { role: "status" });
  const stop = button("Stop", () => bench.interrupt(), { look: "small quiet" });
  const again = button("Analyse", () => bench.look(), { look: "small quiet" });
  const working = el("div", { class: "row" }, el("span", { class: "spinner" }), stop);
  const details = el("div", { class: "findings" });
  const progress = el("p", { class: "thinning" });
  const report = el(
    "div",
    { class: "card report" },
    el("div", { class: "report-head" }, verdict, working, again),
    progress,
    details,
  );

  function render() {
    const { draft, review, history } = bench;
    const { graph, puzzle, symmetries } = draft.board;
    if (view.graph !== graph) {
      view.show(graph);
      keys.fit(graph);
      fill(symmetry, ...[...symmetries.keys()].map((value) => el("option", { value }, SYMMETRIES[value] ?? value)));
    }
    title.textContent = draft.title ?? "Untitled draft";
    const clues = counted(clueCount(draft), "clue");
    fill(
      meta,
      el("span", {}, [boardName(puzzle), clues, draft.author && `by ${draft.author}`].filter(Boolean).join(" · ")),
    );
    symmetry.value = draft.symmetry;
    [undoButton.disabled, redoButton.disabled] = [!history.past.length, !history.future.length];
    advice.ariaPressed = String(showsAdvice);

    if (isOnClues()) paintClues(view, draft, review, showsAdvice);
    else paintLoop(view, draft, review);
    showPartners();
    showVerdict(verdict, bench.headline);
    verdict.ariaBusy = String(!bench.isJudged);
    report.dataset.state = bench.isFresh && review.isDone && !bench.isEditing ? "settled" : "working";
    working.hidden = !bench.isFresh || report.dataset.state === "settled";
    again.hidden =
      !working.hidden ||
      !review.isDone ||
      Boolean(review.analysis?.verdict === "multiple" ? review.analysis.suggested_clues : review.analysis);
    const hadFocus = details.contains(document.activeElement);
    fill(details, ...(isOnClues() ? findings : loopFindings)(draft, review, (edit) => bench.apply(edit)));
    if (hadFocus) view.focus();
    showProgress();
  }

  function showProgress() {
    const { draft, reached } = bench;
    [progress.hidden, details.hidden] = [!reached, Boolean(reached)];
    if (reached) progress.textContent = `Thinning out: ${clueCount(reached)} of ${clueCount(draft)} clues left.`;
  }

  function showPartners() {
    const face = view.cursorPlace("face")?.index ?? 0;
    const others = tool === "clues" ? partnersOf(bench.draft, face).filter((other) => other !== face) : [];
    view.light(
      "partners",
      others.map((index) => ({ kind: "face", index, tone: "partner" })),
    );
  }

  const more = menu("More", [
    { label: "New draft", icon: "plus", action: start, look: "narrow-only" },
    { label: "Open", icon: "open", action: open, look: "narrow-only" },
    { label: "Export", icon: "share", action: share, look: "narrow-only" },
    { label: "Your games and drafts", icon: "list", action: shell.openList },
    { label: "Title and author", icon: "edit", action: rename },
    { label: "Erase every clue", icon: "trash", action: clear },
  ]);
  const starters = el(
    "div",
    { class: "starters wide-only" },
    button("New draft", start, { icon: "plus" }),
    button("Open", open, { icon: "open" }),
    button("Export", share, { icon: "share" }),
  );
  fill(
    root,
    el(
      "div",
      { class: "workspace" },
      el(
        "div",
        { class: "head" },
        el("div", { class: "titlebar" }, el("div", {}, title, meta), iconButton("play", "Play this draft", play), more),
        starters,
      ),
      el("div", { class: "stage" }, view),
      el(
        "div",
        { class: "dock" },
        tools.element,
        keys.element,
        el("div", { class: "row draft-aids" }, symmetry, advice, undoButton, redoButton),
      ),
      el("div", { class: "notes", tabindex: 0, role: "group", "aria-label": "Findings" }, report),
    ),
  );
  for (const name of ["pointerup", "keydown"]) view.addEventListener(name, showPartners);
  pick(tool);

  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = {
    z: undo,
    y: redo,
    c: () => pick("clues"),
    l: () => pick("loop"),
    s: () => pick("shade"),
    h: () => pick("hide"),
  };
  return {
    bench,
    /** @param {KeyboardEvent} event */
    key(event) {
      const name = event.key.toLowerCase();
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      const shortcut = name === "z" && event.shiftKey ? redo : shortcuts[name];
      if (shortcut && (!isChord || "zy".includes(name))) return (shortcut(), true);
      // A control keeps the keys that work it, and the rest are for the board.
      const keepers = name.startsWith("arrow") ? "input, .notes" : [" ", "enter"].includes(name) && ":not(body)";
      const isKept = keepers && event.target instanceof Element && event.target.matches(keepers);
      const isUsed = !isKept && view.key(event);
      showPartners();
      return isUsed;
    },
  };
}
