// What the card says in a lesson, when the player has asked for nothing.

import { closedEarly } from "../coach/status.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";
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
        title: t("your-turn"),
        icon: "line",
        tone: "hover",
        body: [el("p", {}, rule.text)],
        isLong: !RULES.includes(rule),
      }
    );
  const actions =
    rule === RULES.at(-1)
      ? [button(t("practise"), next, { look: "small" }), button(t("play-a-game"), play, { look: "small primary" })]
      : [button(t("next-rule"), next, { look: "small primary" })];
  return { title: t("solved"), icon: "check", tone: "support won", body: [el("p", {}, rule.praise)], actions };
}

/** @param {{lines: number, crosses: number}} missing */
function task({ lines, crosses }) {
  if (lines && crosses) return t("practice-find-both", { lines, crosses });
  return lines ? t("practice-find-lines", { lines }) : t("practice-find-crosses", { crosses });
}

/** @param {Exercise} exercise @param {Actions} actions @returns {Message} */
export function exerciseMessage({ technique, wrong, missing }, { next, another }) {
  const body = [el("p", {}, technique.summary)];
  if (wrong.length) return { title: t("marks-wrong", { count: wrong.length }), icon: "alert", tone: "error", body };
  if (missing)
    return {
      title: task(missing),
      icon: "line",
      tone: "hover",
      body: [...body, el("p", { class: "muted" }, t("practice-start"))],
    };
  const actions = [
    button(t("next-technique"), next, { look: "small" }),
    button(t("another"), another, { look: "small primary" }),
  ];
  return { title: t("practice-done"), icon: "check", tone: "support won", body, actions };
}
