// What the card says when the player has asked for nothing.

import { closedEarly } from "../coach/status.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { counted, duration } from "../ui/text.js";

/** @import { Message } from "../coach/card.js" */
/** @import { Session } from "./session.js" */

const isTouch = matchMedia("(pointer: coarse)");
const MOVES_FOR_A_TIP = 20;
const TIPS = [
  "Stuck? A first hint only says where to look. Ask again for more.",
  "Try sets a checkpoint. Follow an idea, and then keep it or go back.",
  "Check says whether you are right so far, and gives nothing else away.",
  "One arc in a corner notes that just one of its edges is a line. Two mean both or neither.",
  "Shade the cells inside and outside the loop. A line always lies between the two.",
];

/** The end of the sentence about a win. @param {Session["attempt"]} attempt */
function helpOf({ hints, hasWatched, given }) {
  if (given === "all") return ". Start again clears it, for you to solve.";
  const help = [
    given && "from marks that came with the puzzle",
    hasWatched && "after watching the solve",
    hints && `with ${counted(hints, "hint")}`,
  ].filter(Boolean);
  return `, ${help.join(", ") || "without a hint"}.`;
}

/** @param {Session} session @param {HTMLElement} tally @param {Record<"another" | "share" | "newGame" | "keep" | "goBack", () => unknown>} actions @returns {Message} */
export function restingMessage({ table: { game, state }, attempt }, tally, actions) {
  if (!game || !state)
    return { title: "No puzzle is open", actions: [button("New game", actions.newGame, { look: "small primary" })] };
  if (state.isSolved) {
    const { from, seconds, given } = attempt;
    const solved = given === "all" ? "This puzzle came solved" : from ? "Solved again" : "Solved";
    const isTimed = settings.showTimer && seconds >= 1 && given !== "all";
    return {
      title: isTimed ? `${solved} in ${duration(seconds)}` : solved,
      icon: "check",
      tone: "support won",
      body: [el("p", {}, `One loop of ${state.loop?.edges.length} lines${helpOf(attempt)}`)],
      actions: [
        button("Share", actions.share, { look: "small", icon: "share" }),
        button("Play another", actions.another, { look: "small primary" }),
      ],
    };
  }
  const closed = closedEarly(state);
  if (game.depth) {
    return {
      title: game.depth > 1 ? `Trying an idea, ${game.depth} deep` : "Trying an idea",
      icon: "flag",
      tone: "trial",
      body: closed?.body ?? [el("p", {}, "New lines are hollow until you keep them.")],
      actions: [button("Go back", actions.goBack, { look: "small" }), button("Keep", actions.keep, { look: "small" })],
    };
  }
  if (closed) return closed;
  const how = isTouch.matches
    ? "Tap or drag for a line, and tap again for a cross."
    : "Click or drag for a line. Right-click for a cross.";
  const rules = ["A number counts the lines round its cell. ", how, " ", el("a", { href: "#learn" }, "Learn more")];
  const stage = Math.floor(game.history.length / MOVES_FOR_A_TIP);
  return {
    title: "Draw one loop",
    aside: tally,
    body: [el("p", {}, ...(stage ? [TIPS[(stage - 1) % TIPS.length]] : rules))],
  };
}
