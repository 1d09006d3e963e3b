// The rules of a variant: what numbers mean, and a switch for each rule that goes with any other.

import { ask } from "../engine/client.js";
import { field, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { Variant } from "../engine/types.js" */

/** Every variant, as it is on a square board. @param {AbortSignal} [signal] */
export const allVariants = async (signal) =>
  (await ask("rules", { puzzle: { version: 1, clues: ["."] } }, { signal })).rules;

/** `chosen()` gives the names of the rules, in the engine's order. @param {Variant[]} variants @param {string[]} initial */
export function rulesPicker(variants, initial) {
  const switched = new Set(initial);
  const options = variants
    .filter(({ reading }) => reading)
    .map(({ name: rule }) => el("option", { value: rule, selected: switched.has(rule) }, t("rule-title", { rule })));
  const meaning = el("p", { class: "muted" });
  const explain = () =>
    (meaning.textContent = numbers.value ? t("rule-statement", { rule: numbers.value }) : t("play-rules"));
  const numbers = el("select", { onchange: explain }, el("option", { value: "" }, t("plain-numbers")), ...options);
  explain();
  const switches = variants
    .filter(({ reading }) => !reading)
    .map(({ name: rule }) =>
      toggle(
        t("rule-title", { rule }),
        switched.has(rule),
        (isOn) => switched[isOn ? "add" : "delete"](rule),
        t("rule-statement", { rule }),
      ),
    );
  return {
    element: el("div", { class: "stack" }, field(t("numbers"), numbers), meaning, el("div", {}, ...switches)),
    chosen: () =>
      variants
        .filter(({ name, reading }) => (reading ? name === numbers.value : switched.has(name)))
        .map(({ name }) => name),
  };
}
