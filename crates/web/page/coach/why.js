// "Why is this edge a line, or a cross?"

import { LINE, NONE } from "../board/picture.js";
import { indexed } from "../game/game.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { Names } from "./names.js";
import { findReason } from "./progress.js";
import { tell } from "./tell.js";

/** @import { Light } from "../board/overlay.js" */
/** @import { Hint } from "../engine/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Card, Message } from "./card.js" */
/** @import { Hints } from "./hints.js" */

const isTouch = matchMedia("(pointer: coarse)");

/** Lets the player choose an edge, and gives the reason for it. @param {Card} card @param {Hints} hints */
export async function why(card, hints) {
  const { table } = card;
  const { game } = table;
  if (!game) return;
  card.say({
    title: t("why-which"),
    icon: "help",
    tone: "focus",
    body: [el("p", {}, isTouch.matches ? t("why-which-touch") : t("why-which-mouse"))],
    leave: () => table.endPicking(),
  });
  const asking = card.current;
  const edge = await table.pickEdge();
  if (card.current !== asking) return;
  if (edge === undefined) return card.dismiss();
  if (game.givens[edge]) return card.say({ title: t("why-given"), icon: "help", body: [el("p", {}, t("edge-given"))] });
  const reason = await card.wait(t("why-looking"), (signal) => findReason(game, edge, signal));
  if (reason) hints.note(answer(card, game, edge, reason));
}

/** Gives the technique that the answer teaches, if any. @param {Card} card @param {Game} game @param {number} edge @param {Hint} reason */
function answer(card, game, edge, reason) {
  const { graph } = game;
  if (reason.verdict === "none") {
    tell(card, game, reason, new Names(), { title: t("check-unsolvable"), icon: "alert", tone: "error" });
    return undefined;
  }
  /** @type {Light} */
  const subject = { kind: "edge", index: edge, tone: "focus" };
  const mark = indexed(graph, reason).get(edge);
  if (!mark) {
    const words = el("div");
    card.say({ title: t("why-undecided"), icon: "help", tone: "focus", body: [words] });
    words.append(card.illustrate(reason.strengths[2], new Names(), [subject]));
    return undefined;
  }
  const own = game.edges[edge];
  const wrong = indexed(graph, reason.mistakes ?? { lines: [], crosses: [] });
  const isWrong = wrong.delete(edge);
  const name = (own || mark) === LINE ? "line" : "cross";
  /** @type {Message} */
  const heading = {
    title: isWrong
      ? t("why-wrong", { mark: name })
      : own
        ? t("why-right", { mark: name })
        : t("why-open", { mark: name }),
    icon: isWrong ? "alert" : "help",
    tone: isWrong ? "error" : "focus",
    body: [
      wrong.size > 0 && el("p", { class: "muted" }, t("why-set-aside", { count: wrong.size })),
      reason.is_long && el("p", { class: "muted" }, t("why-long")),
    ],
    leave: () => card.table.preview(),
  };
  const marked = game.edges.map((made, index) => (index === edge || wrong.has(index) ? NONE : made));
  tell(card, game, reason, new Names(), heading, { marked, subject });
  // Other mistakes, and the faint crosses and warnings that come of them, would contradict the reason.
  if (wrong.size) card.table.preview({ clues: game.clues, edges: marked, shades: game.shades, arcs: game.arcs });
  return isWrong ? undefined : reason.technique;
}
