// Which game and which draft to go back to: after a reload this tab's own, and in a new tab the last ones used.

import { read } from "./entries.js";
import { ScreenState } from "./state.js";
import { guarded } from "./web-storage.js";
import { isReadable, openableWorks } from "./works.js";

/** @import { DraftEntry, GameEntry } from "./types.js" */

/** @type {ScreenState<string>} */
export const bookmarks = new ScreenState("bookmarks", 1, (id) => typeof id === "string");

/** @param {string} name @param {string} id */
export function setBookmark(name, id) {
  guarded(() => sessionStorage.setItem(`takegaki.${name}`, id));
  bookmarks.set(name, id);
}

/** @param {string} name */
export const bookmark = (name) => guarded(() => sessionStorage.getItem(`takegaki.${name}`)) ?? bookmarks.get(name);

/** The bookmarked one or, if that is gone, the latest. @param {"game" | "draft"} kind @returns {Promise<GameEntry | DraftEntry | undefined>} */
export async function lastWork(kind) {
  const marked = await read(bookmark(kind) ?? "");
  if (marked && isReadable(marked) && marked.kind === kind && !marked.deletedAt) return marked;
  return (await openableWorks(`${kind}:`))[0];
}
