// The Set tab: a draft on the board, tools to edit it, and what the engine makes of it.

import { BoardView } from "../board/view.js";
import { exportPuzzle } from "../dialogs/export.js";
import { openPuzzle } from "../dialogs/open.js";
import { ask } from "../engine/client.js";
import { boardName } from "../play/describe.js";
import { button, choice, iconButton, menu } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { counted, sentence } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { chooseBoard, chooseCredits } from "./dialogs.js";
import { isUnbegun, newDraft, partnersOf, puzzleOf } from "./draft.js";
import { keypad } from "./keypad.js";
import { paintClues, paintLoop } from "./paint.js";
import { findings, loopFindings, showVerdict } from "./report.js";
import { loadDraft, loadReplaced, onSavedElsewhere } from "./saved.js";
import { clueTool, loopTool, shadeTool, writeClue } from "./tools.js";
import { Workbench } from "./workbench.js";

/** @import { Shell, Tab } from "../app.js" */
/** @import { Opened } from "../engine/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Desk } from "./tools.js" */
/** @typedef {"clues" | "loop" | "shade"} Tool */

const FIRST_BOARD = { tiling: "square", width: 7, height: 7 };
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

/** @param {HTMLElement} root @param {Shell} shell @returns {Tab} */
export function mount(root, shell) {
  /** @type {ReturnType<typeof build> | undefined} */
  let tab;
  async function load() {
    const [saved, replaced] = await Promise.all([loadDraft(), loadReplaced()]);
    tab = build(root, shell, saved ?? (await newDraft(await ask("blank", FIRST_BOARD))), replaced);
  }
  const ready = load().catch((error) => fill(root, el("p", { class: "problem card", role: "alert" }, sentence(error))));
  return {
    show: (opened) => void ready.then(() => root.hidden || tab?.show(opened)),
    hide: () => tab?.hide(),
    key: (event) => tab?.key(event) ?? false,
    receive: (source) => tab?.receive(source),
  };
}

/** @param {HTMLElement} root @param {Shell} shell @param {Draft} first @param {Draft} [replaced] */
function build(root, shell, first, replaced) {
  const view = new BoardView("Draft");
  const bench = new Workbench(first, replaced, render, showProgress);
  /** @type {Tool} */
  let tool = "clues";
  let showsAdvice = true;

  /** @type {Desk} */
  const desk = {
    view,
    draft: () => bench.draft,
    edit: (next) => bench.edit(next),
    preview: (lines = bench.draft.lines) => paintLoop(view, { ...bench.draft, lines }),
  };
  const inputs = { clues: clueTool(desk), loop: loopTool(desk), shade: shadeTool(desk) };

  /** @param {Tool} next */
  function pick(next) {
    tool = next;
    tools.set(tool);
    view.alwaysShowCursor = tool === "clues";
    view.input = inputs[tool];
    render();
  }

  /** @param {Opened | undefined} opened */
  async function begin(opened) {
    if (!opened) return;
    try {
      const next = await newDraft({ ...opened, lines: [] }, bench.draft.symmetry);
      if (!isUnbegun(bench.draft)) toast("Undo brings your last draft back.");
      bench.edit(next);
    } catch (error) {
      toast(sentence(error));
    }
  }

  async function play() {
    const opened = await ask("open", { puzzle: puzzleOf(bench.draft) }).catch((error) => toast(sentence(error)));
    if (opened) shell.go("play", opened);
  }

  const undo = () => bench.change((history) => history.undo());
  const redo = () => bench.change((history) => history.redo());
  const receive = (/** @type {string | File | undefined} */ source) => void openPuzzle(source).then(begin);
  const start = () => chooseBoard(bench.draft.board.puzzle.cut ?? FIRST_BOARD).then(begin);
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
    ],
    /** @type {Tool} */ (tool),
    pick,
  );
  const keys = keypad((clue) => {
    if (tool !== "clues") pick("clues");
    writeClue(desk, view.cursorPlace("face")?.index ?? 0, clue);
  });
  const symmetry = el("select", {
    "aria-label": "Symmetry of the clues",
    onchange: () => bench.edit({ ...bench.draft, symmetry: symmetry.value }),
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

    if (tool === "clues") paintClues(view, draft, review, showsAdvice);
    else paintLoop(view, draft);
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
    fill(details, ...(tool === "clues" ? findings : loopFindings)(draft, review, (edit) => bench.apply(edit)));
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
    { label: "Open", icon: "open", action: () => receive(undefined), look: "narrow-only" },
    { label: "Export", icon: "share", action: share, look: "narrow-only" },
    { label: "Title and author", icon: "edit", action: rename },
    { label: "Erase every clue", icon: "trash", action: clear },
  ]);
  const starters = el(
    "div",
    { class: "starters wide-only" },
    button("New draft", start, { icon: "plus" }),
    button("Open", () => receive(undefined), { icon: "open" }),
    button("Export", share, { icon: "share" }),
  );
  root.append(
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
  onSavedElsewhere((saved) => bench.change((history) => history.push(saved), false));
  pick(tool);

  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = { z: undo, y: redo, c: () => pick("clues"), l: () => pick("loop"), s: () => pick("shade") };
  return {
    receive,
    /** @param {Opened} [opened] */
    show(opened) {
      bench.look();
      begin(opened);
    },
    hide: () => bench.stop(),
    /** @param {KeyboardEvent} event */
    key(event) {
      const name = event.key.toLowerCase();
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      const shortcut = name === "z" && event.shiftKey ? redo : shortcuts[name];
      if (shortcut && (!isChord || "zy".includes(name))) return (shortcut(), true);
      // A control keeps the keys that work it, but clues can be typed from anywhere.
      const isUsed = (event.target === document.body || /^(\d|backspace|delete)$/.test(name)) && view.key(event);
      showPartners();
      return isUsed;
    },
  };
}
