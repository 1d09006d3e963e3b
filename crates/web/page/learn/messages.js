// What the card says in a lesson, when the player has asked for nothing.

import { closedEarly } from "../coach/status.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { counted } from "../ui/text.js";
import { RULES } from "./rules.js";

/** @import { Message } from "../coach/card.js" */
/** @import { Assessment } from "../game/rules.js" */
/** @import { Exercise } from "./exercise.js" */
/** @import { Rule } from "./rules.js" */
/** @typedef {Record<"next" | "another" | "play", () => unknown>} Actions */

/** @param {Rule} rule @param {Assessment | undefined} state @param {Actions} actions @returns {Message} */
export function ruleMessage(rule, state, { next, play }) {
  if (!state?.isSolved)
    return (
      (state && closedEarly(state)) ?? {
        title: "Your turn",
        icon: "line",
        tone: "hover",
        body: [el("p", {}, rule.text)],
      }
    );
  const actions =
    rule === RULES.at(-1)
      ? [button("Practise", next, { look: "small" }), button("Play a game", play, { look: "small primary" })]
      : [button("Next rule", next, { look: "small primary" })];
  return { title: "Solved", icon: "check", tone: "support won", body: [el("p", {}, rule.praise)], actions };
}

/** @param {Exercise} exercise @param {Actions} actions @returns {Message} */
export function exerciseMessage({ technique, wrong, missing }, { next, another }) {
  const body = [el("p", {}, technique.summary)];
  if (wrong.length)
    return { title: `${counted(wrong.length, "mark is", "marks are")} wrong`, icon: "alert", tone: "error", body };
  if (missing)
    return {
      title: `Find ${missing}`,
      icon: "line",
      tone: "hover",
      body: [...body, el("p", { class: "muted" }, "Start from what is lit.")],
    };
  const actions = [
    button("Next technique", next, { look: "small" }),
    button("Another", another, { look: "small primary" }),
  ];
  return { title: "That's it", icon: "check", tone: "support won", body, actions };
}
