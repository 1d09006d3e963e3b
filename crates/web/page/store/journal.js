// IndexedDB drops the writes that are under way when a page closes. So a closing page leaves them in localStorage,
// which is written at once, and the next page to see them saves them.

import { backlog, flush, onBacklogChange, save } from "./entries.js";
import { randomId } from "./revisions.js";
import { guarded, localItems, removeLocalItem } from "./web-storage.js";

const OWN_KEY = `takegaki.journal.${randomId()}`;
const ANY_KEY = /^takegaki\.journal\./;

/** The other pages' journals whose entries are in this page's backlog, with their texts. @type {Map<string, string>} */
const adopted = new Map();
let isClosing = false;

function record() {
  const { entries } = backlog;
  if (entries.length && !isClosing) return;
  guarded(() => {
    if (entries.length) localStorage.setItem(OWN_KEY, JSON.stringify(entries));
    else localStorage.removeItem(OWN_KEY);
    adopted.forEach((text, key) => removeLocalItem(key, text));
    adopted.clear();
  });
}

function replay() {
  for (const [key, text] of localItems(ANY_KEY)) {
    if (key === OWN_KEY || adopted.get(key) === text) continue;
    guarded(() => {
      JSON.parse(text).forEach(save);
      adopted.set(key, text);
    });
  }
  return flush();
}

/** Resolves once what earlier pages left has been saved. */
export function keepJournal() {
  onBacklogChange(record);
  addEventListener("pagehide", () => {
    isClosing = true;
    record();
  });
  addEventListener("pageshow", () => (isClosing = false));
  addEventListener("storage", ({ key, newValue }) => newValue && ANY_KEY.test(key ?? "") && replay());
  addEventListener("beforeunload", (event) => backlog.fault === "full" && event.preventDefault());
  return replay();
}
