// The file that holds everything in the store: `{"takegaki": "archive", "version": 1, "entries": [...]}`.

import { download } from "../ui/download.js";
import { hashOf } from "../ui/hash.js";
import { today } from "../ui/time.js";
import { t } from "../ui/words.js";
import { backlog, flush, readAll, save } from "./entries.js";
import { saveOpenWorks } from "./open-work.js";
import { supersedes } from "./revisions.js";
import { noteBackup } from "./risk.js";
import { guarded } from "./web-storage.js";
import { amend, hasHeader, isObject, unreadable } from "./works.js";

/** @import { StateEntry, Work } from "./types.js" */

const VERSION = 1;
/** About the longest text that browsers can hold. */
const MAX_MEGABYTES = 500;

export async function exportAll() {
  saveOpenWorks();
  const entries = await readAll();
  const text = JSON.stringify({ takegaki: "archive", version: VERSION, entries });
  download(new Blob([text], { type: "application/json" }), `takegaki-${today()}.json`);
  // What the browser would not let the page read is not in the file.
  if (backlog.fault !== "unavailable") noteBackup();
}

/** @param {unknown} entry @returns {entry is StateEntry} */
const isState = (entry) =>
  isObject(entry) && entry.kind === "state" && String(entry.id).startsWith("state:") && Number.isFinite(entry.savedAt);

/** @param {File} file @returns {Promise<unknown[]>} */
async function entriesIn(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(t("file-too-large", { megabytes: MAX_MEGABYTES }));
  const text = await file.text();
  const archive = guarded(() => JSON.parse(text));
  if (archive?.takegaki === "archive" && archive.version > VERSION) throw new Error(t("import-newer"));
  if (archive?.takegaki !== "archive" || !Array.isArray(archive.entries)) throw new Error(t("import-foreign"));
  return archive.entries;
}

/** @param {unknown} entry @param {string} fileName @returns {Work} */
function workOf(entry, fileName) {
  if (hasHeader(entry)) return entry;
  const text = JSON.stringify(entry);
  return unreadable(hashOf(text), fileName, text);
}

/**
 * Adds what the store lacks, and never replaces later work. Where both have changed, both are kept.
 * @param {File} file
 * @returns {Promise<{added: number, known: number}>} How many games and drafts were new, and how many were not.
 */
export async function importAll(file) {
  const entries = await entriesIn(file);
  saveOpenWorks();
  const stored = await readAll();
  const counts = { added: 0, known: 0 };
  for (const entry of entries) {
    if (isState(entry)) {
      const own = stored.filter(isState).find(({ id }) => id === entry.id);
      if (!own) save(entry);
      else if (own.isUntouched && !entry.isUntouched)
        save({ ...entry, savedAt: Math.max(entry.savedAt, own.savedAt + 1) });
      continue;
    }
    const work = workOf(entry, file.name);
    const versions = stored.filter((other) => other.kind !== "state").filter(({ id }) => id.startsWith(work.id));
    const later = versions.find((other) => supersedes(other, work));
    const isWanted = !work.deletedAt || versions.some((other) => other.id === work.id && !other.deletedAt);
    const isRestored = later?.deletedAt && !work.deletedAt;
    if (!later) save(isWanted ? { ...work, deletedAt: undefined } : work);
    else if (isRestored) await amend(later.id, () => ({ deletedAt: undefined }));
    if (!work.deletedAt) counts[later && !isRestored ? "known" : "added"]++;
  }
  await flush();
  return counts;
}
