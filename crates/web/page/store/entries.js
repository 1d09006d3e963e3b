// Saves and reads entries. A save never replaces work that it did not come from: both are kept.
// What the browser has not yet taken stays in memory, where it can be read and exported, and is tried again.

import { disconnect, resultOf, transact } from "./database.js";
import { supersedes } from "./revisions.js";
import { guarded } from "./web-storage.js";

/** @import { Entry } from "./types.js" */

/**
 * @typedef {object} Change
 * @property {string} id
 * @property {Entry} [entry] What this tab saved. Without it, read the entry to see what it is now.
 * @property {string} [movedTo] The entry met another tab's changes, and was saved beside them under this id.
 */

const RETRY_MS = 5000;

const otherTabs = guarded(() => new BroadcastChannel("takegaki"));
/** @type {Set<(change: Change) => void>} */
const listeners = new Set();
/** @type {(() => void)[]} */
const backlogListeners = [];
let writing = Promise.resolve();
let isFlushQueued = false;
let retry = 0;

/** The entries that are not yet on disk, oldest first, and why if the browser has refused. */
export const backlog = {
  /** @type {Entry[]} */
  entries: [],
  /** @type {"full" | "unavailable" | undefined} */
  fault: undefined,
};

/** Returns the function that stops listening. @param {(change: Change) => void} listener */
export function onEntryChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {() => void} listener */
export function onBacklogChange(listener) {
  backlogListeners.push(listener);
}

/** @param {Change} change */
const tell = (change) => [...listeners].forEach((listener) => listener(change));
otherTabs?.addEventListener("message", ({ data: id }) => tell({ id }));

/** @param {Entry[]} entries */
function setBacklog(entries) {
  backlog.entries = entries;
  if (!entries.length) backlog.fault = undefined;
  backlogListeners.forEach((listener) => listener());
}

/** The entries whose ids start with a prefix. @param {string} [prefix] @returns {Promise<Entry[]>} */
export async function readAll(prefix = "") {
  return readRange(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
}

/** @param {string} id @returns {Promise<Entry | undefined>} */
export async function read(id) {
  return (await readRange(IDBKeyRange.only(id)))[0];
}

/** @param {IDBKeyRange} range */
async function readRange(range) {
  const waiting = backlog.entries;
  /** @type {Entry[]} */
  const stored = await transact("readonly", (table) => resultOf(table.getAll(range))).catch((error) => {
    noteFault(error);
    return [];
  });
  const found = new Map(stored.map((entry) => [entry.id, entry]));
  for (const entry of [...waiting, ...backlog.entries].filter(({ id }) => range.includes(id))) {
    const other = found.get(entry.id);
    if (!other || supersedes(entry, other) || !supersedes(other, entry)) found.set(entry.id, entry);
  }
  return [...found.values()];
}

/** Reads see the entry at once. Resolves once it has been tried. @param {Entry} entry */
export function save(entry) {
  setBacklog([...backlog.entries.filter((other) => other.id !== entry.id || !supersedes(entry, other)), entry]);
  tell({ id: entry.id, entry });
  return flush();
}

/** Removes an entry for good. @param {string} id */
export async function erase(id) {
  setBacklog(backlog.entries.filter((entry) => entry.id !== id));
  await writing;
  await transact("readwrite", (table) => resultOf(table.delete(id)));
  otherTabs?.postMessage(id);
  tell({ id });
  await flush();
}

/** Resolves once everything saved so far has been tried. */
export function flush() {
  if (isFlushQueued) return writing;
  isFlushQueued = true;
  return (writing = writing.then(async () => {
    isFlushQueued = false;
    for (const entry of backlog.entries) if (backlog.entries.includes(entry)) await write(entry);
  }));
}

/** @param {Entry} entry */
async function write(entry) {
  try {
    const id = await transact("readwrite", (table) => place(table, entry));
    setBacklog(backlog.entries.filter((other) => other !== entry));
    if (id) otherTabs?.postMessage(id);
    if (!id) tell({ id: entry.id });
    else if (id !== entry.id) tell({ id: entry.id, entry, movedTo: id });
  } catch (error) {
    noteFault(error);
  }
}

/** @param {unknown} error */
function noteFault(error) {
  backlog.fault = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable";
  backlogListeners.forEach((listener) => listener());
  retry ||= setTimeout(() => {
    retry = 0;
    disconnect();
    flush();
  }, RETRY_MS);
}

/**
 * Gives the id that the entry went to, or none if a later state of it is stored.
 * @param {IDBObjectStore} table @param {Entry} entry @returns {Promise<string | undefined>}
 */
async function place(table, entry) {
  const stored = await resultOf(table.get(entry.id));
  if (!stored || supersedes(entry, stored)) return resultOf(table.put(entry)).then(() => entry.id);
  if (entry.kind === "state" || supersedes(stored, entry)) return undefined;
  // Named after the writer, so that its next saves find the same place.
  return place(table, { ...entry, id: `${entry.id}~${entry.revisions[0][0]}` });
}
