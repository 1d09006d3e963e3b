// A draft on the board, the tools to edit it, and what the engine makes of it.

import { boardName } from "../board/describe.js";
import { RulesStrip } from "../board/rules-strip.js";
import { BoardView } from "../board/view.js";
import { exportPuzzle } from "../dialogs/export.js";
import { ask } from "../engine/client.js";
import { button, choice, iconButton, menu } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { isPointing } from "../ui/gesture.js";
import { sentence } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { chooseCredits, chooseRules } from "./dialogs.js";
import { partnersOf, puzzleOf, withRules } from "./draft.js";
import { readingOf } from "./fit.js";
import { keypad } from "./keypad.js";
import { paintClues, paintLoop } from "./paint.js";
import { findings, loopFindings, showVerdict } from "./report.js";
import { notePlayed } from "./saved.js";
import { DraftSession } from "./session.js";
import { clueTool, givenTool, hideTool, loopTool, shadeTool, showChosenCell, writeClue } from "./tools.js";

/** @import { Shell } from "../app.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Found } from "./saved.js" */
/** @import { ToolContext } from "./tools.js" */
/** @typedef {"clues" | "loop" | "shade" | "hide" | "given"} Tool */

/** @param {Draft} draft */
const clueCount = ({ clues }) => clues.filter((clue) => clue !== null).length;

/**
 * @param {HTMLElement} root @param {Shell} shell @param {Found} first
 * @param {{start: () => unknown, open: () => unknown}} others The ways to another draft.
 */
export function buildEditor(root, shell, first, { start, open }) {
  const view = new BoardView(t("draft"));
  const strip = new RulesStrip();
  const session = new DraftSession(first, render, showProgress);
  /** @type {Tool} */
  let tool = "clues";
  let showsAdvice = true;
  /** What the keypad was last fitted to. @type {ReturnType<typeof readingOf>} */
  let keypadReading;

  /** @type {ToolContext} */
  const context = {
    view,
    draft: () => session.draft,
    edit: (next) => session.edit(next),
    preview: (lines = session.draft.lines) => paintLoop(view, { ...session.draft, lines }, session.review),
  };
  const inputs = {
    clues: clueTool(context),
    loop: loopTool(context),
    shade: shadeTool(context),
    hide: hideTool(context),
    given: givenTool(context),
  };
  const isOnClues = () => tool !== "loop" && tool !== "shade";

  /** @param {Tool} next */
  function pick(next) {
    tool = next;
    tools.set(tool);
    view.alwaysShowCursor = tool === "clues";
    view.input = inputs[tool];
    render();
  }

  async function play() {
    const { id } = session.saved.entry;
    const opened = await ask("open", { puzzle: puzzleOf(session.draft) }).catch((error) => toast(sentence(error)));
    if (!opened) return;
    notePlayed(opened, id);
    shell.go("play", opened);
  }

  const undo = () => session.change((history) => history.undo());
  const redo = () => session.change((history) => history.redo());
  const rename = () =>
    chooseCredits(session.draft).then((credits) => credits && session.edit({ ...session.draft, ...credits }));
  const setRules = () =>
    chooseRules(session.draft).then((names) => names && session.edit(withRules(session.draft, names)));
  const clear = () => session.edit({ ...session.draft, clues: session.draft.clues.map(() => null) });
  const share = () => exportPuzzle(puzzleOf(session.draft));

  const [title, meta] = [el("h2"), el("div", { class: "meta" })];
  const tools = choice(
    t("tool"),
    [
      { value: "clues", label: t("set-clues"), title: t("set-clues-tip") },
      { value: "loop", label: t("set-loop"), title: t("set-loop-tip") },
      { value: "shade", label: t("set-shade"), title: t("set-shade-tip") },
      { value: "hide", label: t("set-hide"), title: t("set-hide-tip") },
      { value: "given", label: t("set-given"), title: t("set-given-tip") },
    ],
    /** @type {Tool} */ (tool),
    pick,
  );
  const keys = keypad((clue) => {
    const place = view.cursorPlace("face");
    if (!place) return;
    if (tool === "clues" && view.isInView(place)) writeClue(context, place.index, clue);
    else showChosenCell(context, place);
    if (tool !== "clues") pick("clues");
    view.reveal([place]);
    if (isPointing()) view.focus();
  });
  const symmetry = el("select", {
    "aria-label": t("symmetry"),
    onchange() {
      session.edit({ ...session.draft, symmetry: symmetry.value });
      if (isPointing()) view.focus();
    },
  });
  const [undoButton, redoButton] = [iconButton("undo", t("undo"), undo), iconButton("redo", t("redo"), redo)];
  const advice = iconButton("eye", t("show-advice"), () => {
    showsAdvice = !showsAdvice;
    render();
  });
  const verdict = el("p", { role: "status" });
  const stop = button(t("stop"), () => session.interrupt(), { look: "small quiet" });
  const again = button(t("analyse"), () => session.analyse(), { look: "small quiet" });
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
    const { draft, review, history } = session;
    const { graph, puzzle, symmetries } = draft.board;
    strip.show(puzzleOf(draft));
    if (view.graph !== graph || readingOf(draft) !== keypadReading)
      keys.fit(graph, !(keypadReading = readingOf(draft)));
    if (view.graph !== graph) {
      view.show(graph);
      fill(
        symmetry,
        ...[...symmetries.keys()].map((value) => el("option", { value }, t("symmetry-name", { symmetry: value }))),
      );
    }
    title.textContent = draft.title ?? t("untitled-draft");
    const clues = t("clue-count", { count: clueCount(draft) });
    fill(
      meta,
      el(
        "span",
        {},
        [boardName(puzzle), clues, draft.author && t("by-author", { author: draft.author })]
          .filter(Boolean)
          .join(" · "),
      ),
    );
    symmetry.value = draft.symmetry;
    [undoButton.disabled, redoButton.disabled] = [!history.past.length, !history.future.length];
    advice.ariaPressed = String(showsAdvice);

    if (isOnClues()) paintClues(view, draft, review, showsAdvice);
    else paintLoop(view, draft, review);
    showPartners();
    showVerdict(verdict, session.headline);
    verdict.ariaBusy = String(!session.isJudged);
    report.dataset.state = session.isFresh && review.isDone && !session.isEditing ? "settled" : "working";
    working.hidden = !session.isFresh || report.dataset.state === "settled";
    again.hidden =
      !working.hidden ||
      !review.isDone ||
      Boolean(review.analysis?.verdict === "multiple" ? review.analysis.suggested_clues : review.analysis);
    const hadFocus = details.contains(document.activeElement);
    view.light("brief", []);
    fill(details, ...(isOnClues() ? findings : loopFindings)(draft, review, (edit) => session.apply(edit), view));
    if (hadFocus) view.focus();
    showProgress();
  }

  function showProgress() {
    const { draft, reached } = session;
    [progress.hidden, details.hidden] = [!reached, Boolean(reached)];
    if (reached) progress.textContent = t("thinning", { left: clueCount(reached), count: clueCount(draft) });
  }

  function showPartners() {
    const face = view.cursorPlace("face")?.index ?? 0;
    const others = tool === "clues" ? partnersOf(session.draft, face).filter((other) => other !== face) : [];
    view.light(
      "partners",
      others.map((index) => ({ kind: "face", index, tone: "partner" })),
    );
  }

  const more = menu(t("more"), [
    { label: t("new-draft"), icon: "plus", action: start, look: "narrow-only" },
    { label: t("open"), icon: "open", action: open, look: "narrow-only" },
    { label: t("export"), icon: "share", action: share, look: "narrow-only" },
    { label: t("saved-work"), icon: "list", action: shell.openList },
    { label: t("credits"), icon: "edit", action: rename },
    { label: t("erase-clues"), icon: "trash", action: clear },
  ]);
  const starters = el(
    "div",
    { class: "starters wide-only" },
    button(t("new-draft"), start, { icon: "plus" }),
    button(t("open"), open, { icon: "open" }),
    button(t("export"), share, { icon: "share" }),
  );
  fill(
    root,
    el(
      "div",
      { class: "workspace" },
      el(
        "div",
        { class: "head" },
        el("div", { class: "titlebar" }, el("div", {}, title, meta), iconButton("play", t("play-draft"), play), more),
        starters,
      ),
      el("div", { class: "stage" }, strip.element, view),
      el(
        "div",
        { class: "dock" },
        tools.element,
        keys.element,
        el(
          "div",
          { class: "row draft-aids" },
          symmetry,
          button(t("rules"), setRules, { look: "small" }),
          advice,
          undoButton,
          redoButton,
        ),
      ),
      el("div", { class: "notes", tabindex: 0, role: "group", "aria-label": t("findings") }, report),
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
    g: () => pick("given"),
  };
  return {
    session,
    /** @param {KeyboardEvent} event */
    key(event) {
      const name = event.key.toLowerCase();
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      const shortcut =
        name === "z" && event.shiftKey ? redo : name === "s" && event.shiftKey ? undefined : shortcuts[name];
      if (shortcut && (!isChord || "zy".includes(name))) return (shortcut(), true);
      // A control keeps the keys that work it, and the rest are for the board.
      const keyUsers = name.startsWith("arrow") ? "input, .notes" : [" ", "enter"].includes(name) && ":not(body)";
      const isForControl = keyUsers && event.target instanceof Element && event.target.matches(keyUsers);
      const isUsed = !isForControl && view.key(event);
      showPartners();
      return isUsed;
    },
  };
}
