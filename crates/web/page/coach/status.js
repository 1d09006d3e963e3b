import { el } from "../ui/dom.js";
import { counted } from "../ui/text.js";

/** @import { Assessment } from "../game/rules.js" */
/** @import { Message } from "./card.js" */

/** What is unmet, if a loop has closed without a win. @param {Assessment} state @returns {Message | undefined} */
export function closedEarly({ loop, isSolved, unmet, paths }) {
  if (!loop || isSolved) return undefined;
  const faults = [
    unmet.length > 0 && `${counted(unmet.length, "clue is", "clues are")} not met.`,
    paths.length > 1 &&
      `There ${paths.length === 2 ? "is another line" : `are ${paths.length - 1} other lines`}, and all must join in one loop.`,
  ];
  return {
    title: "A loop, but not the loop",
    icon: "alert",
    tone: "error",
    body: [el("p", {}, faults.filter(Boolean).join(" "))],
  };
}
