// After a win: the techniques that the puzzle needed, and the lessons for those on which hints were taken.

import { techniques } from "../coach/techniques.js";
import { ask } from "../engine/client.js";
import { el, fill } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @import { Grade, Technique } from "../engine/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Child } from "../ui/dom.js" */

/** A grade that takes longer is left out. */
const GRADING_MS = 20_000;

/** Engine replies are kept, since the card asks again whenever it is redrawn. @type {WeakMap<Game, Promise<Grade>>} */
const grades = new WeakMap();

/** @param {Child[]} items */
const listed = (items) => items.flatMap((item, i) => (i ? ["\u00a0· ", item] : [item]));

/** Fills itself in as the engine answers. @param {Game} game @param {string[]} [hinted] The names of techniques. */
export function recap(game, hinted = []) {
  const [lessons, needs] = [el("p"), el("p")];
  async function load() {
    const hardestFirst = [...(await techniques()).values()].reverse();
    const link = (/** @type {Technique} */ { name, title }) => el("a", { href: `#learn/${name}` }, title);
    const links = hardestFirst.filter(({ name, practice }) => practice && hinted.includes(name)).map(link);
    if (links.length) fill(lessons, el("b", {}, t("recap-lessons")), t("sentence-gap"), ...listed(links));

    const signal = AbortSignal.timeout(GRADING_MS);
    if (!grades.has(game)) grades.set(game, ask("grade", { puzzle: game.opened.puzzle }, { signal }));
    const uses = (await grades.get(game))?.techniques;
    if (!uses) return;
    const titles = hardestFirst.filter(({ name, rung }) => rung > 1 && uses[name]).map(({ title }) => title);
    if (titles.length) fill(needs, el("b", {}, t("recap-needed")), t("sentence-gap"), ...listed(titles));
    else fill(needs, t("recap-counting"));
  }
  // The win stands without it, and the next drawing tries again.
  load().catch(() => grades.delete(game));
  return el("div", { class: "recap" }, lessons, needs);
}
