// The language that the user wants. It is kept in localStorage, which answers before the store has opened.

import { languages } from "../ui/catalogue.js";
import { guarded } from "./web-storage.js";

const KEY = "takegaki.language";
const PARAMETER = "language";
/** English with accents, for tests. It is never offered or remembered. */
const PSEUDO = "en-XA";

/** The catalogue that serves a tag, such as `de` for `de-AT`. @param {string | null | undefined} tag */
function known(tag) {
  const find = (/** @type {string | undefined} */ wanted) => languages.find(([own]) => own.toLowerCase() === wanted);
  return (find(tag?.toLowerCase()) ?? find(tag?.toLowerCase().split("-")[0]))?.[0];
}

/** False if the browser refuses. @param {string} tag */
export const rememberLanguage = (tag) => guarded(() => (localStorage.setItem(KEY, tag), true)) ?? false;

/** That of the address, or else the one that was chosen, or else the first of the browser's that the page has. */
export function wantedLanguage() {
  const address = new URL(location.href);
  const tag = address.searchParams.get(PARAMETER);
  if (tag === PSEUDO) return tag;
  const asked = known(tag);
  // Left in the address, it would overrule the next choice.
  if (asked && rememberLanguage(asked)) {
    address.searchParams.delete(PARAMETER);
    history.replaceState(history.state, "", address);
  }
  const chosen = known(guarded(() => localStorage.getItem(KEY)));
  return asked ?? chosen ?? navigator.languages.map(known).find(Boolean) ?? "en";
}

/** @param {string} tag */
export function reloadInLanguage(tag) {
  const address = new URL(location.href);
  address.searchParams.set(PARAMETER, tag);
  history.replaceState(history.state, "", address);
  location.reload();
}
