// Lists and failures as text.

import { t } from "./words.js";

/** Items with the language's commas. @param {string[]} items At least one. */
export const listOf = (items) => items.reduce((items, item) => t("list", { items, item }));

/** A failure as a sentence. @param {unknown} error */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  const words = text.charAt(0).toUpperCase() + text.slice(1);
  return /\p{Sentence_Terminal}$/u.test(words) ? words : t("as-sentence", { words });
}
