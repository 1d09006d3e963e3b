// Whether the browser may lose the user's work.

import { backlog, onBacklogChange, onEntryChange } from "./entries.js";
import { ScreenState } from "./state.js";

/** @import { Entry } from "./types.js" */

/** When all was last exported, and when the first work after that was saved. @type {ScreenState<number>} */
const times = new ScreenState("backup", 1, Number.isFinite);
/** @type {Set<() => void>} */
const listeners = new Set();
/** Taken as granted until the browser has answered, so that no warning flashes by. */
let isPersistent = true;
let hasAsked = false;

const tell = () => listeners.forEach((listener) => listener());
const isBackedUp = () => (times.get("worked") ?? 0) <= (times.get("exported") ?? 0);

export const mayBeEvicted = () => !isPersistent;

/** What the user must be told now, if anything. */
export const risk = () => backlog.fault ?? (isPersistent || isBackedUp() ? undefined : "evictable");

/** Returns the function that stops listening. @param {() => void} listener */
export function onRisk(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function noteBackup() {
  times.set("exported", Date.now());
  tell();
}

/** A game that was only opened is nothing to warn of. @param {Entry} entry */
const holdsWork = (entry) => entry.kind === "draft" || (entry.kind === "game" && entry.history?.length > 0);

/** Firefox asks the user in turn, so this waits until there is work to keep. */
async function askToPersist() {
  if (hasAsked || isPersistent) return;
  hasAsked = true;
  isPersistent = Boolean(await navigator.storage?.persist?.().catch(() => false));
  tell();
}

export async function watchRisk() {
  isPersistent = Boolean(await navigator.storage?.persisted?.().catch(() => false));
  onBacklogChange(tell);
  times.onChange(tell);
  onEntryChange(({ entry }) => {
    if (!entry || !holdsWork(entry)) return;
    if (isBackedUp() && entry.savedAt > (times.get("exported") ?? 0)) times.set("worked", entry.savedAt);
    askToPersist();
  });
}
