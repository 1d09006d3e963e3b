// What survives a reload: the draft and the one that it replaced, each with its drawn lines and its symmetry.

import { ask } from "../engine/client.js";
import { Shelf } from "../ui/storage.js";
import { toast } from "../ui/toast.js";
import { newDraft, puzzleOf } from "./draft.js";

/** @import { Puzzle } from "../engine/types.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {{puzzle: Puzzle, symmetry: string}} DraftRecord */

/** A saved puzzle that the engine would not open. Calling it damaged makes the shelf keep a copy. */
let refused = "";

/** @param {Record<string, unknown>} record */
const isSound = ({ puzzle, symmetry }) =>
  puzzle instanceof Object && typeof symmetry === "string" && JSON.stringify(puzzle) !== refused;

/** @type {Shelf<DraftRecord>[]} */
const [shelf, replaced] = ["draft", "replaced-draft"].map((name) => new Shelf(name, 1, isSound));

/** @param {Draft} draft @returns {DraftRecord} */
function recordOf(draft) {
  const lines = draft.board.graph.edges.filter((_, edge) => draft.lines[edge]);
  return { puzzle: { ...puzzleOf(draft), lines }, symmetry: draft.symmetry };
}

/** @param {DraftRecord} record */
const draftOf = async ({ puzzle, symmetry }) => newDraft(await ask("open", { puzzle }), symmetry);

/** @param {Draft} draft */
export const saveDraft = (draft) => shelf.write(recordOf(draft));

/** @param {Draft} draft */
export const saveReplaced = (draft) => replaced.write(recordOf(draft));

export async function loadReplaced() {
  const { record } = replaced.read();
  return record && draftOf(record).catch(() => undefined);
}

export async function loadDraft() {
  const { record, fault } = shelf.read();
  if (fault)
    toast(`The saved draft ${fault === "newer" ? "is from a newer version" : "is damaged"}, so it is set aside.`);
  if (!record) return undefined;
  try {
    return await draftOf(record);
  } catch {
    refused = JSON.stringify(record.puzzle);
    toast("The saved draft could not be opened, so it is set aside.");
    return undefined;
  }
}

/** @param {(draft: Draft) => void} follow Given the draft that another window has saved. */
export function onSavedElsewhere(follow) {
  const stored = () => JSON.stringify(shelf.read().record);
  addEventListener("storage", async ({ key }) => {
    if (key !== shelf.prefix) return;
    const before = stored();
    const draft = await loadDraft();
    // A later edit, here or there, may have overtaken it.
    if (draft && stored() === before) follow(draft);
  });
}
