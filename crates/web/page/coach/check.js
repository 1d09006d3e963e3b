// "Am I right so far?"

import { NONE } from "../board/picture.js";
import { ask } from "../engine/client.js";
import { findMistakes, rightMarks } from "../game/mistakes.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { counted } from "../ui/text.js";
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
  if (game?.marks.every((mark) => !mark)) {
    return card.say({
      title: "Nothing to check yet",
      icon: "check",
      body: [el("p", {}, "Make some marks, and this says whether they are right.")],
    });
  }
  const found = game && (await card.wait("Checking", (signal) => examine(game, signal)));
  if (!found) return;
  const { verdict, right, wrong } = found;
  if (verdict === "none") {
    return card.say({
      title: "This puzzle has no solution",
      icon: "alert",
      tone: "error",
      body: [el("p", {}, "A hint shows why.")],
    });
  }
  if (!wrong.length) {
    const text = right
      ? "Every mark is right."
      : "The puzzle has several solutions, and your lines and crosses fit at least one.";
    return card.say({ title: "Right so far", icon: "check", tone: "support", body: [el("p", {}, text)] });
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
    title: `${counted(wrong.length, "mark is", "marks are")} wrong`,
    icon: "alert",
    tone: "error",
    body: [
      el("p", {}, right ? "Look for yourself, or rewind to when all was right." : "No solution has all of your marks."),
    ],
    actions: [
      right && button("Rewind", rewind, { look: "small" }),
      button("Rub out", rubOut, { look: "small" }),
      button("Show me", show, { look: "small primary" }),
    ],
  });
}
