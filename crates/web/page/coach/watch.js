// Plays the whole solve on the board, and leaves the player's own marks as they are.

import { Tone } from "../board/picture.js";
import { ask } from "../engine/client.js";
import { indexed } from "../game/game.js";
import { assess } from "../game/rules.js";
import { button, choice } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { momentsOf } from "./frames.js";
import { frameLights } from "./lights.js";
import { Names } from "./names.js";
import { stepper } from "./stepper.js";

/** @import { Card } from "./card.js" */

const ENDINGS = {
  unique: t("watch-unique"),
  multiple: t("watch-multiple"),
  none: t("watch-none"),
};
/** Milliseconds for a frame, given the length of its text. @type {Record<string, (length: number) => number>} */
const PACES = { read: (length) => 700 + 32 * length, skim: () => 700, rush: () => 70 };

/** In letters. A character of Japanese or Chinese takes as long to read as three. @param {string} text */
const readingLength = (text) => text.length + 2 * (text.match(/[\u3040-\u9fff]/g)?.length ?? 0);

/** Says whether the solve was shown. @param {Card} card */
export async function watch(card) {
  const { table } = card;
  const { game } = table;
  const found =
    game &&
    (await card.wait(t("watch-solving"), (signal) => ask("explain", { puzzle: game.opened.puzzle }, { signal })));
  if (!found) return false;
  const { steps, verdict } = found;
  const { graph, clues, constraints } = game;
  const decided = steps.map((step) => indexed(graph, step));
  const frames = steps.flatMap((step, done) => {
    const names = new Names();
    return momentsOf(step.frames).map((moment) => ({ moment, done, names }));
  });
  const [title, words] = [el("span"), el("div")];
  let [pace, timer] = ["skim", 0];

  const pages = stepper(frames.length + 1, (index) => {
    const { moment, done = steps.length, names } = frames[index] ?? {};
    const edges = game.givens.slice();
    for (const marks of decided.slice(0, done)) marks.forEach((mark, edge) => (edges[edge] = mark));
    const clueTones = new Uint8Array(clues.length);
    if (moment) for (const face of assess({ graph, constraints }, edges).finished) clueTones[face] = Tone.DIM;
    table.preview({ clues, clueTones, edges });
    title.textContent = moment ? steps[done].title : t("watch-end");
    // At speed, a board that leapt about could not be followed.
    const isStudied = index > 0 && (!timer || pace === "read");
    if (!moment) table.view.fit();
    words.replaceChildren(
      moment
        ? card.illustrate(moment.frame.spans, names, frameLights(graph, moment, edges), isStudied)
        : card.illustrate([ENDINGS[verdict]], new Names(), []),
    );
    slider.value = String(index);
    run(!!timer && !!moment);
  });

  /** @param {boolean} isRunning */
  function run(isRunning) {
    clearTimeout(timer);
    timer = isRunning
      ? setTimeout(() => pages.go(pages.at() + 1), PACES[pace](readingLength(words.textContent ?? "")))
      : 0;
    // A screen reader could not keep up.
    card.element.ariaLive = isRunning ? "off" : "polite";
    /** @type {Element} */ (playing.lastChild).textContent = isRunning ? t("pause") : t("watch-play");
  }

  function toggle() {
    if (pages.at() === frames.length) pages.go(0);
    run(!timer);
  }

  const playing = button(t("watch-play"), toggle, { look: "small primary playing" });
  const slider = el("input", {
    type: "range",
    min: 0,
    max: frames.length,
    "aria-label": t("watch-step"),
    oninput: () => pages.go(slider.valueAsNumber),
  });
  const paces = choice(
    t("watch-pace"),
    Object.keys(PACES).map((value) => ({ value, label: t("pace-name", { pace: value }) })),
    pace,
    (value) => {
      pace = value;
      run(!!timer);
    },
    "segmented small",
  );
  for (const control of [pages.element, slider]) control.addEventListener("pointerdown", () => run(false));
  card.say({
    title,
    icon: "eye",
    tone: "focus watching",
    body: [words],
    actions: [slider, pages.element, paces.element, playing],
    leave() {
      run(false);
      table.preview();
    },
  });
  pages.go(0);
  run(frames.length > 0);
  return true;
}
