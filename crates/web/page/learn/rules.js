// The rules, as four small puzzles, and one for each variant.

import { ask } from "../engine/client.js";
import { t } from "../ui/words.js";

/** @import { Edge, Opened, Variant } from "../engine/types.js" */

/**
 * @typedef {object} Rule
 * @property {string} name What progress is stored under.
 * @property {string} title
 * @property {string} text
 * @property {string} praise Said once it is solved.
 * @property {(signal: AbortSignal) => Promise<Opened>} load
 */

/** @param {string[]} clues @param {number[][]} [paths] Lines that are already drawn, as runs of dots. @returns {Rule["load"]} */
function square(clues, paths = []) {
  const lines = paths.flatMap((dots) => dots.slice(1).map((dot, i) => /** @type {Edge} */ ([dots[i], dot])));
  return (signal) => ask("open", { puzzle: { version: 1, clues, lines } }, { signal });
}

/** @type {Rule[]} */
export const RULES = [
  {
    name: "rule-numbers",
    title: t("rule-numbers-title"),
    text: t("rule-numbers-text"),
    praise: t("rule-numbers-praise"),
    load: square(["33"]),
  },
  {
    name: "rule-crosses",
    title: t("rule-crosses-title"),
    text: t("rule-crosses-text"),
    praise: t("rule-crosses-praise"),
    load: square([".0.", ".3.", "..."]),
  },
  {
    name: "rule-one-loop",
    title: t("rule-one-loop-title"),
    text: t("rule-one-loop-text"),
    praise: t("rule-one-loop-praise"),
    load: square(
      ["3.3", ".2."],
      [
        [5, 1, 0, 4, 8, 9],
        [6, 2, 3, 7, 11, 10],
      ],
    ),
  },
  {
    name: "rule-tilings",
    title: t("rule-tilings-title"),
    text: t("rule-tilings-text"),
    praise: t("rule-tilings-praise"),
    async load(signal) {
      const { puzzle } = await ask("blank", { tiling: "hexagonal", width: 3, height: 3 }, { signal });
      return ask("open", { puzzle: { ...puzzle, clues: [null, 3, null, 2, 5, null, null, 5] } }, { signal });
    },
  },
];

/** @param {Variant} variant @returns {Rule} */
export const variantLesson = ({ name: rule }) => ({
  name: `variant-${rule}`,
  title: t("rule-title", { rule }),
  text: t("rule-statement", { rule }) + t("sentence-gap") + t("rule-advice", { rule }),
  praise: t("variant-praise"),
  load: (signal) => ask("example", { rule }, { signal }),
});
