// Plays the whole solve on the board, and leaves the player's own marks as they are.

import { Tone } from "../board/picture.js";
import { ask } from "../engine/client.js";
import { indexed } from "../game/game.js";
import { assess } from "../game/rules.js";
import { button, choice } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { momentsOf } from "./frames.js";
import { frameLights } from "./lights.js";
import { Names } from "./names.js";
import { stepper } from "./stepper.js";
import { techniques } from "./techniques.js";

/** @import { Card } from "./card.js" */

const ENDINGS = {
  unique: "That is the only solution.",
  multiple: "Nothing more is forced: the puzzle has several solutions.",
  none: "The clues contradict each other, so the puzzle has no solution.",
};
/** Milliseconds for a frame, given the length of its text. @type {Record<string, (length: number) => number>} */
const PACES = { Read: (length) => 700 + 32 * length, Skim: () => 700, Rush: () => 70 };

/** Says whether the solve was shown. @param {Card} card */
export async function watch(card) {
  const { table } = card;
  const { game } = table;
  const found =
    game &&
    (await card.wait("Solving", (signal) =>
      Promise.all([ask("explain", { puzzle: game.opened.puzzle }, { signal }), techniques(signal)]),
    ));
  if (!found) return false;
  const [{ steps, verdict }, known] = found;
  const { graph, clues } = game;
  const decided = steps.map((step) => indexed(graph, step));
  const frames = steps.flatMap((step, done) => {
    const names = new Names();
    return momentsOf(step.frames).map((moment) => ({ moment, done, names }));
  });
  const [title, words] = [el("span"), el("div")];
  let [pace, timer] = ["Skim", 0];

  const pages = stepper(frames.length + 1, (index) => {
    const { moment, done = steps.length, names } = frames[index] ?? {};
    const edges = new Uint8Array(graph.edges.length);
    for (const marks of decided.slice(0, done)) marks.forEach((mark, edge) => (edges[edge] = mark));
    const clueTones = new Uint8Array(clues.length);
    if (moment) for (const face of assess(graph, clues, edges).met) clueTones[face] = Tone.DIM;
    table.exhibit({ clues, clueTones, edges });
    title.textContent = moment ? (known.get(steps[done].technique)?.title ?? "") : "The end";
    // At speed, a board that leapt about could not be followed.
    const isStudied = index > 0 && (!timer || pace === "Read");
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
    timer = isRunning ? setTimeout(() => pages.go(pages.at() + 1), PACES[pace](words.textContent?.length ?? 0)) : 0;
    // A screen reader could not keep up.
    card.element.ariaLive = isRunning ? "off" : "polite";
    /** @type {Element} */ (playing.lastChild).textContent = isRunning ? "Pause" : "Play";
  }

  function toggle() {
    if (pages.at() === frames.length) pages.go(0);
    run(!timer);
  }

  const playing = button("Play", toggle, { look: "small primary playing" });
  const slider = el("input", {
    type: "range",
    min: 0,
    max: frames.length,
    "aria-label": "Step",
    oninput: () => pages.go(slider.valueAsNumber),
  });
  const paces = choice(
    "Pace",
    Object.keys(PACES).map((value) => ({ value, label: value })),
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
      table.exhibit();
    },
  });
  pages.go(0);
  run(frames.length > 0);
  return true;
}
