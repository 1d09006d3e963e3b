// Moves into the store all that version 1 of the page kept in localStorage.

import { hashOf } from "../ui/hash.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { bookmarks } from "./bookmarks.js";
import { backlog, flush, save } from "./entries.js";
import { changeSettings, settingsState } from "./settings.js";
import { guarded, localItems, removeLocalItem } from "./web-storage.js";
import { gamePrefix, isObject, isReadable, newHeader, unreadable } from "./works.js";

/** @import { DraftEntry, GameContent, GameEntry, Work } from "./types.js" */

/** A record that could not be read, or whose opening failed, was moved to "takegaki.kept.TIME.KEY". */
const OLD_KEY = /^takegaki\.(?:kept\.(\d+)\.takegaki\.)?(game\.(.+)|draft|replaced-draft|settings|bookmark)$/;

/** @param {Record<string, unknown>} record @param {string} puzzleId @param {string} key */
function gameOf({ puzzle, savedAt, level, seconds, hints, isSolved, marks, history }, puzzleId, key) {
  // A finished loop that came in a link was saved as one move, made in no time.
  const given = isSolved && seconds === 0 && Array.isArray(history) && history.length === 1 ? "all" : undefined;
  const attempts = [{ from: 0, seconds, hints, isWon: isSolved, given }];
  const content = /** @type {GameContent} */ ({ puzzle, level, isSolved, attempts, marks, history, future: [] });
  const header = newHeader(gamePrefix(puzzleId), key);
  if (Number.isFinite(savedAt)) header.savedAt = Number(savedAt);
  return /** @type {GameEntry} */ ({ ...header, kind: "game", ...content });
}

/** @param {Record<string, unknown>} record @param {string} key */
function draftOf({ puzzle, symmetry }, key) {
  const content = { puzzle, symmetry, followsLoop: false, history: [], future: [] };
  return /** @type {DraftEntry} */ ({ ...newHeader("draft:", key), kind: "draft", ...content });
}

/** @param {string} text */
function recordOf(text) {
  const record = guarded(() => JSON.parse(text));
  return isObject(record) && record.version === 1 ? record : undefined;
}

/** Its id comes from the text, so two tabs that migrate at once make one entry. @param {string} key @param {string} text @returns {Work} */
function workOf(key, text) {
  const [, keptAt, name, puzzleId] = OLD_KEY.exec(key) ?? [];
  const [record, hash] = [recordOf(text), hashOf(text)];
  const work = record && (puzzleId ? gameOf(record, puzzleId, hash) : name.endsWith("draft") && draftOf(record, hash));
  if (!work || !isReadable(work)) return unreadable(hash, key, text);
  return keptAt && !puzzleId ? { ...work, savedAt: Number(keptAt) } : work;
}

/** An old item is removed only once all that it held is on disk. */
export async function migrate() {
  const items = new Map(localItems(OLD_KEY));
  if (!items.size) return;
  const [settings, bookmark] = ["settings", "bookmark"].map((name) => recordOf(items.get(`takegaki.${name}`) ?? ""));
  /** @type {Map<string, Work>} */
  const works = new Map();
  for (const [key, text] of items) {
    const isState = (key === "takegaki.settings" && settings) || (key === "takegaki.bookmark" && bookmark);
    if (!isState) works.set(key, workOf(key, text));
  }
  works.forEach(save);
  const isUnset = (/** @type {string} */ name) => name !== "version" && settingsState.get(name) === undefined;
  changeSettings(Object.fromEntries(Object.entries(settings ?? {}).filter(([name]) => isUnset(name))));
  const marked = {
    game: works.get(`takegaki.game.${bookmark?.id}`)?.id,
    draft: works.get("takegaki.draft")?.id,
    given: bookmark?.given,
  };
  for (const [name, id] of Object.entries(marked))
    if (typeof id === "string" && !bookmarks.get(name)) bookmarks.set(name, id);
  await flush();
  if (backlog.fault) return;
  items.forEach((text, key) => removeLocalItem(key, text));
  if ([...works.values()].some(({ kind }) => kind === "unreadable")) toast(t("data-set-aside"));
}
