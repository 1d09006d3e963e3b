import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { Assessment } from "../game/rules.js" */
/** @import { Message } from "./card.js" */

/** What is unmet, if a loop has closed without a win. @param {Assessment} state @returns {Message | undefined} */
export function closedEarly({ loop, isSolved, unmet, unvisited, paths }) {
  if (!loop || isSolved) return undefined;
  const faults = [
    unmet.length > 0 && t("clues-unmet", { count: unmet.length }),
    unvisited.length > 0 && t("dots-unvisited", { count: unvisited.length }),
    paths.length > 1 && t("other-lines", { count: paths.length - 1 }),
  ];
  return {
    title: t("closed-early"),
    icon: "alert",
    tone: "error",
    body: [el("p", {}, faults.filter(Boolean).join(t("sentence-gap")))],
  };
}
