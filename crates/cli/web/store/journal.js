// IndexedDB drops the writes that are under way when a page closes. So a closing page leaves them in localStorage,
// which is written at once, and the next page to see them saves them.

import { backlog, onBacklogChange, save } from "./entries.js";
import { randomId } from "./revisions.js";
import { guarded, localItems, removeLocalItem } from "./web-storage.js";

const OWN_KEY = `takegaki.journal.${randomId()}`;
const ANY_KEY = /^takegaki\.journal\./;

let isClosing = false;

function record() {
  if (!isClosing) return;
  const { entries } = backlog;
  guarded(() =>
    entries.length ? localStorage.setItem(OWN_KEY, JSON.stringify(entries)) : localStorage.removeItem(OWN_KEY),
  );
}

async function replay() {
  for (const [key, text] of localItems(ANY_KEY)) {
    const saved = await Promise.all((guarded(() => JSON.parse(text)) ?? []).map(save));
    if (saved.every(Boolean)) removeLocalItem(key, text);
  }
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
