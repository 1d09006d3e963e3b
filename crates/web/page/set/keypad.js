import { el, fill } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { Graph } from "../board/graph.js" */
/** @import { Clue } from "../engine/types.js" */

/** A key for each clue that a board's cells can usefully hold. @param {(clue: Clue) => void} write */
export function keypad(write) {
  const element = el("div", { class: "keypad", role: "group", "aria-label": t("keypad") });
  /** @param {Clue} clue @param {string} [label] */
  const key = (clue, label) =>
    el(
      "button",
      { type: "button", class: "button", "aria-label": label, title: label, onclick: () => write(clue) },
      String(clue ?? "⌫"),
    );
  return {
    element,
    /** @param {Graph} graph @param {boolean} isPlain If so, the largest number would be a loop by itself. */
    fit(graph, isPlain) {
      const sides = graph.faces.reduce((most, face) => Math.max(most, face.edges.length), 0);
      fill(
        element,
        ...Array.from({ length: isPlain ? sides : sides + 1 }, (_, clue) => key(clue)),
        key("S", t("keypad-sheep")),
        key("W", t("keypad-wolf")),
        key("?", t("keypad-undecided")),
        key(null, t("keypad-erase")),
      );
    },
  };
}
