// Tells a later state of a game or draft from one that was changed separately, as in another tab.

/** @import { Entry, Revision } from "./types.js" */

/** A copy that is more writers behind than this counts as changed separately, which loses nothing. */
const WRITERS_KEPT = 40;

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The revisions after one more save. @param {Revision[]} revisions @param {string} writer @returns {Revision[]} */
export function revised(revisions, writer) {
  const count = revisions.find(([name]) => name === writer)?.[1] ?? 0;
  return [[writer, count + 1], ...revisions.filter(([name]) => name !== writer).slice(0, WRITERS_KEPT - 1)];
}

/** Whether an entry is the same as another of its id, or came from it. @param {Entry} entry @param {Entry} other */
export function supersedes(entry, other) {
  if (entry.kind === "state" || other.kind === "state") return entry.savedAt >= other.savedAt;
  const [writer, count] = other.revisions[0];
  return entry.revisions.some((revision) => revision[0] === writer && revision[1] >= count);
}
