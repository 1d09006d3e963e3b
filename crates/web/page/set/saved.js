// Finds the draft to work on, and turns drafts into entries and back. Each draft has its own entry and its own undo.

import { ask } from "../engine/client.js";
import { variantKey } from "../game/record.js";
import { bookmark, lastWork } from "../store/bookmarks.js";
import { read } from "../store/entries.js";
import { sketchOf } from "../store/sketch.js";
import { ScreenState } from "../store/state.js";
import { isReadable, newHeader, openableWorks } from "../store/works.js";
import { hashOf } from "../ui/hash.js";
import { t } from "../ui/words.js";
import { newDraft, puzzleOf, variantIn } from "./draft.js";
import { History } from "./history.js";
import { linesOf } from "./loop.js";

/** @import { Opened, Puzzle } from "../engine/types.js" */
/** @import { DraftContent, DraftEntry } from "../store/types.js" */
/** @import { Board } from "./draft.js" */
/** @typedef {{board: Board, entry: DraftEntry, isUnsaved?: boolean}} Found */

export const FIRST_BOARD = { tiling: "square", width: 7, height: 7 };

/** @param {History} history @returns {DraftContent} */
export function contentOf({ present: draft, past, future }) {
  const lines = draft.board.graph.edges.filter((_, edge) => draft.lines[edge]);
  const { symmetry, followsLoop } = draft;
  return { puzzle: { ...puzzleOf(draft), lines }, symmetry, followsLoop, history: past, future };
}

/** @param {Board} board @param {DraftContent} content */
export function historyOf(board, { puzzle, symmetry, followsLoop, history, future }) {
  const { clues } = sketchOf(puzzle);
  if (clues.length !== board.graph.faces.length) throw new Error(t("clues-misfit"));
  const draft = {
    board,
    clues,
    ...variantIn(board.graph, puzzle),
    lines: linesOf(board.graph, puzzle.lines ?? []),
    symmetry: board.symmetries.has(symmetry) ? symmetry : "none",
    followsLoop,
    title: puzzle.title,
    author: puzzle.author,
  };
  return new History(draft, history, future);
}

/** @param {Opened} opened @param {string} [symmetry] @returns {Promise<Found>} */
export async function freshDraft(opened, symmetry) {
  const draft = await newDraft({ ...opened, lines: [] }, symmetry);
  /** @type {DraftEntry} */
  const entry = { ...newHeader("draft:"), kind: "draft", ...contentOf(new History(draft)) };
  return { board: draft.board, entry, isUnsaved: true };
}

/** Whatever goes wrong, the entry is left as it is. @param {string} id @returns {Promise<Found>} */
export async function savedDraft(id) {
  const find = async () => {
    const entry = await read(id);
    if (entry?.kind === "draft" && isReadable(entry)) return entry;
    throw new Error(t("draft-gone"));
  };
  const { board } = await newDraft(await ask("open", { puzzle: (await find()).puzzle }));
  // Read again, since it may have been edited while the engine answered.
  return { board, entry: await find() };
}

/** The last draft, or else a blank one, which is saved once it is edited. @returns {Promise<Found>} */
export async function lastDraft() {
  const last = await lastWork("draft");
  return last ? savedDraft(last.id) : { ...(await freshDraft(await ask("blank", FIRST_BOARD))), isUnsaved: false };
}

/** @param {Puzzle} puzzle */
const keyOf = (puzzle) => hashOf(JSON.stringify([puzzle.faces, puzzle.clues, ...variantKey(puzzle)]));

/** The id of the draft that each puzzle was played from, by the puzzle's key. @type {ScreenState<string>} */
const sources = new ScreenState("played-drafts", 1, (id) => typeof id === "string");

/** @param {Opened} opened @param {string} draftId */
export const notePlayed = ({ puzzle }, draftId) => sources.set(keyOf(puzzle), draftId);

/** The draft that a puzzle came from, even if it has changed since, or else a new one. @param {Opened} opened */
export async function draftFor(opened) {
  const key = keyOf(opened.puzzle);
  const drafts = await openableWorks("draft:");
  const same = drafts.filter(({ puzzle }) => keyOf(puzzle) === key);
  const source =
    drafts.find(({ id }) => id === sources.get(key)) ?? same.find(({ id }) => id === bookmark("draft")) ?? same[0];
  return source ? savedDraft(source.id) : freshDraft(opened);
}
