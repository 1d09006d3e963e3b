// Games and drafts as entries: making, checking, finding and amending them.

import { read, readAll, save } from "./entries.js";
import { randomId, revised } from "./revisions.js";
import { sketchOf } from "./sketch.js";

/** @import { DraftContent, DraftEntry, Entry, GameContent, GameEntry, Header, Work } from "./types.js" */

export const VERSION = 2;

/** A game's id starts with its puzzle's, by which it is found. @param {string} puzzleId */
export const gamePrefix = (puzzleId) => `game:${puzzleId}:`;

/** @param {string} prefix @returns {Header} */
export function newHeader(prefix, key = randomId()) {
  return { id: prefix + key, version: VERSION, savedAt: Date.now(), revisions: [[key, 1]] };
}

/** Text that could not be read, as an entry. The key tells it from others. @param {string} key @param {string} name @param {string} text @returns {Work} */
export function unreadable(key, name, text) {
  return { ...newHeader("unreadable:", key), kind: "unreadable", name, text };
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export const isObject = (value) => typeof value === "object" && value !== null;

/** @param {unknown} value */
const isText = (value) => value === undefined || typeof value === "string";

/** @param {unknown} list */
const isListOfChanges = (list) =>
  Array.isArray(list) && list.every((changes) => Array.isArray(changes) && changes.every(Array.isArray));

/** Whether it can be stored and listed, whatever its content. @param {unknown} entry @returns {entry is Work} */
export function hasHeader(entry) {
  if (!isObject(entry)) return false;
  const { id, kind, name, savedAt, revisions } = entry;
  return (
    typeof id === "string" &&
    typeof kind === "string" &&
    kind !== "state" &&
    id.startsWith(`${kind}:`) &&
    isText(name) &&
    Number.isFinite(savedAt) &&
    Array.isArray(revisions) &&
    revisions.length > 0 &&
    revisions.every((revision) => typeof revision?.[0] === "string" && Number.isInteger(revision[1]))
  );
}

/** Whether the marks fit the board is seen only when it is opened. @param {Entry} entry @returns {entry is GameEntry | DraftEntry} */
export function isReadable(entry) {
  if ((entry.kind !== "game" && entry.kind !== "draft") || entry.version !== VERSION) return false;
  try {
    const { puzzle, history, future } = entry;
    sketchOf(puzzle);
    return (
      [puzzle.title, puzzle.author].every(isText) &&
      (puzzle.rules ?? []).every(isText) &&
      [puzzle.given_lines ?? [], puzzle.given_crosses ?? []].every((edges) => edges.every(Array.isArray)) &&
      [history, future].every(isListOfChanges) &&
      (entry.kind === "game" ? isWholeGame(entry) : isWholeDraft(entry))
    );
  } catch {
    return false;
  }
}

/** @param {GameContent} game */
const isWholeGame = ({ marks, level, attempts }) =>
  isObject(marks) &&
  isText(level) &&
  attempts[0].from === 0 &&
  attempts.every(
    ({ from, seconds, hints, hinted = [] }) => [from, seconds, hints].every(Number.isFinite) && hinted.every(isText),
  );

/** @param {DraftContent} draft */
const isWholeDraft = ({ symmetry, puzzle }) =>
  typeof symmetry === "string" && (puzzle.lines ?? []).every(Array.isArray);

/** Deleted and unreadable ones too, the latest first. @param {string} [prefix] @returns {Promise<Work[]>} */
export async function allWorks(prefix) {
  const works = (await readAll(prefix)).filter((entry) => entry.kind !== "state");
  return works.sort((a, b) => b.savedAt - a.savedAt);
}

/** The games or drafts that can be opened, the latest first. @param {string} prefix */
export async function openableWorks(prefix) {
  return (await allWorks(prefix)).filter(isReadable).filter((work) => !work.deletedAt);
}

/** Saves changes to the latest state of an entry. @param {string} id @param {(work: Work) => Partial<Work>} changes */
export async function amend(id, changes) {
  const work = await read(id);
  if (!work || work.kind === "state") return;
  await save(/** @type {Work} */ ({ ...work, ...changes(work), revisions: revised(work.revisions, randomId()) }));
}

/**
 * A game's name is its own, and leaves the setter's title alone. A draft's is its title, so naming it is an edit that
 * can be undone. Its redo is kept, less any titles that would replace the new one.
 * @param {Work} work @param {string} name @returns {Partial<Work>}
 */
export function naming(work, name) {
  if (work.kind !== "draft") return { name: name || undefined };
  const [before, after] = [work.puzzle.title ?? null, name || null];
  if (before === after) return {};
  return {
    puzzle: { ...work.puzzle, title: after ?? undefined },
    history: [...work.history, [["title", before, after]]],
    future: work.future.map((edit) => edit.filter(([slot]) => slot !== "title")).filter((edit) => edit.length),
  };
}

/** @param {Work} work @param {string} name */
export function saveCopy(work, name) {
  const prefix = work.id.slice(0, work.id.lastIndexOf(":") + 1);
  return save(/** @type {Work} */ ({ ...work, ...naming(work, name), ...newHeader(prefix) }));
}
