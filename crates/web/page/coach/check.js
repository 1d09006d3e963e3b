// "Am I right so far?"

import { NONE } from "../board/picture.js";
import { ask } from "../engine/client.js";
import { findMistakes, rightMarks } from "../game/mistakes.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { mistakeLights } from "./lights.js";

/** @import { Place } from "../board/graph.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Card } from "./card.js" */

/** With one solution, every kind of mark is checked. With several, only lines and crosses are. @param {Game} game @param {AbortSignal} signal */
async function examine(game, signal) {
  const { puzzle } = game.opened;
  const { verdict, loop = [] } = await ask("solve", { puzzle }, { signal });
  const right = verdict === "unique" ? rightMarks(game, loop) : undefined;
  if (verdict !== "multiple") return { verdict, right, wrong: right ? findMistakes(game, right) : [] };
  const { mistakes = { lines: [], crosses: [] } } = await ask(
    "hint",
    { puzzle: { ...puzzle, ...game.position() } },
    { signal },
  );
  /** @type {Place[]} */
  const wrong = [...mistakes.lines, ...mistakes.crosses].map((ends) => ({
    kind: "edge",
    index: game.graph.edgeOf(ends),
  }));
  return { verdict, right, wrong };
}

/** Says how many marks are wrong, and which only if asked. @param {Card} card */
export async function check(card) {
  const { table } = card;
  const { game } = table;
  if (game?.isBlank) {
    return card.say({
      title: t("check-empty"),
      icon: "check",
      body: [el("p", {}, t("check-empty-note"))],
    });
  }
  const found = game && (await card.wait(t("checking"), (signal) => examine(game, signal)));
  if (!found) return;
  const { verdict, right, wrong } = found;
  if (verdict === "none") {
    return card.say({
      title: t("check-unsolvable"),
      icon: "alert",
      tone: "error",
      body: [el("p", {}, t("check-unsolvable-note"))],
    });
  }
  if (!wrong.length) {
    const text = right ? t("check-right-note") : t("check-right-several");
    return card.say({ title: t("check-right"), icon: "check", tone: "support", body: [el("p", {}, text)] });
  }
  const show = () => {
    table.view.light("coach", mistakeLights(game, wrong));
    table.view.zoomTo(wrong);
  };
  const rubOut = () => {
    for (const place of wrong) game.set(game.slotOf(place), NONE);
    table.finish();
  };
  const rewind = () => {
    while (right && findMistakes(game, right).length && game.undo());
    table.finish();
  };
  card.say({
    title: t("marks-wrong", { count: wrong.length }),
    icon: "alert",
    tone: "error",
    body: [el("p", {}, right ? t("check-wrong-note") : t("check-wrong-several"))],
    actions: [
      right && button(t("rewind"), rewind, { look: "small" }),
      button(t("rub-out"), rubOut, { look: "small" }),
      button(t("show-me"), show, { look: "small primary" }),
    ],
  });
}
