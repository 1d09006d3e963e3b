// What the card says when the player has asked for nothing.

import { ruleNames } from "../board/describe.js";
import { closedEarly } from "../coach/status.js";
import { settings } from "../store/settings.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { listOf } from "../ui/text.js";
import { duration } from "../ui/time.js";
import { t } from "../ui/words.js";
import { recap } from "./recap.js";

/** @import { Message } from "../coach/card.js" */
/** @import { Session } from "./session.js" */

const isTouch = matchMedia("(pointer: coarse)");
const MOVES_FOR_A_TIP = 20;
const TIPS = [t("tip-hint"), t("tip-why"), t("tip-try"), t("tip-check"), t("tip-arcs"), t("tip-shade")];

/** @param {Session["attempt"]} attempt */
function winTitle({ from, seconds, given }) {
  if (given === "all") return t("came-solved-title");
  if (!settings.showTimer || seconds < 1) return from ? t("solved-again") : t("solved");
  const time = duration(seconds);
  return from ? t("solved-again-in", { time }) : t("solved-in", { time });
}

/** @param {Session["attempt"]} attempt @param {number} lines */
function winNote({ hints, hasWatched, given }, lines) {
  if (given === "all") return t("came-solved-note", { lines });
  const helps = [
    ...(given ? [t("help-given")] : []),
    ...(hasWatched ? [t("help-watched")] : []),
    ...(hints ? [t("help-hints", { count: hints })] : []),
  ];
  if (!helps.length) return t("win-unaided", { lines });
  return t("win-aided", { lines, help: listOf(helps) });
}

/** @param {Session} session @param {HTMLElement} tally @param {Record<"another" | "share" | "newGame" | "keep" | "goBack", () => unknown>} actions @returns {Message} */
export function idleMessage({ table: { game, state }, attempt }, tally, actions) {
  if (!game || !state)
    return { title: t("no-puzzle"), actions: [button(t("new-game"), actions.newGame, { look: "small primary" })] };
  if (state.isSolved) {
    return {
      title: winTitle(attempt),
      icon: "check",
      tone: "support won",
      body: [el("p", {}, winNote(attempt, state.loop?.edges.length ?? 0)), recap(game, attempt.hinted)],
      isLong: true,
      actions: [
        button(t("share"), actions.share, { look: "small", icon: "share" }),
        button(t("play-another"), actions.another, { look: "small primary" }),
      ],
    };
  }
  const closed = closedEarly(state);
  if (game.depth) {
    return {
      title: t("trial-title", { depth: game.depth }),
      icon: "flag",
      tone: "trial",
      body: closed?.body ?? [el("p", {}, t("trial-note"))],
      actions: [
        button(t("go-back"), actions.goBack, { look: "small" }),
        button(t("keep"), actions.keep, { look: "small" }),
      ],
    };
  }
  if (closed) return closed;
  const how = isTouch.matches ? t("play-rules-touch") : t("play-rules-mouse");
  const variants = ruleNames(game.opened.puzzle);
  // A wide screen states a variant's rules above the board. On a phone, several would leave the board no room.
  const brief = variants.length > 1 ? t("play-rules-above") : t("rule-statement", { rule: variants[0] });
  const stated = variants.length ? el("span", { class: "narrow-only" }, brief) : t("play-rules");
  const lesson = el("a", { href: variants.length ? `#learn/variant-${variants[0]}` : "#learn" }, t("learn-more"));
  const rules = [stated, t("sentence-gap"), how, t("sentence-gap"), lesson];
  const stage = Math.floor(game.history.length / MOVES_FOR_A_TIP);
  return {
    title: t("play-goal"),
    aside: tally,
    body: [el("p", {}, ...(stage ? [TIPS[(stage - 1) % TIPS.length]] : rules))],
  };
}
