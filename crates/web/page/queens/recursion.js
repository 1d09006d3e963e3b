// Watching the recursion: its board, its place in the code, and its k, S and U.

import { button, toggle } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { clashes, nameOf, squaresOf } from "./chessboard.js";
import { Trace } from "./trace.js";

/** @import { Chessboard } from "./chessboard.js" */
/** @import { Mode } from "./index.js" */

/** Each line, with how deep it is nested and the outcome that ends on it. @type {[number, string, string?][]} */
const CODE = [
  [0, t("code-solve")],
  [1, t("code-for")],
  [2, t("code-move")],
  [2, t("code-if-last")],
  [3, t("code-if-test"), "failed"],
  [4, t("code-found"), "solution"],
  [2, t("code-else"), "rejected"],
  [3, t("code-recurse"), "extended"],
  [2, t("code-move-back"), "back"],
];
/** Steps a second. */
const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 20_000];
const FRAME_MS = 33;
const SOLUTION_MS = 700;

/** @param {Chessboard} board @returns {Mode} */
export function recursionMode(board) {
  let trace = new Trace(0, true);
  let work = new AbortController();
  let isRunning = false;
  /** Presses of Step that came while the attempts were being fetched. */
  let pendingSteps = 0;
  const [heading, words, lists] = [el("h3"), el("p"), el("dl", { class: "facts" })];
  const status = el("div", { class: "progress-note", role: "status" }, heading, words);
  const lines = CODE.map(([depth, text]) => el("span", {}, "  ".repeat(depth) + text));
  const speed = el("input", { type: "range", min: 0, max: SPEEDS.length - 1, value: 2 });

  function render() {
    const { n, k, step: reached, attempts, solutions, isOver, prune } = trace;
    const columns = reached?.columns ?? [];
    // Without pruning, the recursion sees no attack until the board is full.
    const hidesClashes = reached?.outcome === "extended" || reached?.outcome === "back";
    board.draw({
      n,
      queens: squaresOf(columns),
      lifted: reached?.outcome === "back" ? [columns.length, reached.lifted] : undefined,
      hidesClashes,
      showsAttacks: prune && hidesClashes,
      row: reached && n - k,
    });
    status.ariaLive = isRunning ? "off" : "polite";
    heading.textContent = t("recursion-tally", { attempts, solutions });
    words.textContent = describe(trace);
    lines.forEach((line, i) => line.classList.toggle("reached", !!reached && CODE[i][2] === reached.outcome));
    const files = (/** @type {number[]} */ list) =>
      list.map((column) => nameOf(n, [0, column])[0]).join(" ") || t("recursion-empty");
    const unused = [...Array(n).keys()].filter((column) => !columns.includes(column));
    const facts = [
      [t("recursion-k"), "k", String(k)],
      [t("recursion-s"), "S", files(columns)],
      [t("recursion-u"), "U", files(unused)],
    ];
    fill(
      lists,
      ...facts.flatMap(([meaning, name, value]) => [
        el("dt", {}, el("span", { class: "wide-only" }, meaning, " "), name),
        el("dd", {}, value),
      ]),
    );
    [run.hidden, pause.hidden] = [isRunning, !isRunning];
    run.disabled = step.disabled = skip.disabled = isOver;
  }

  /** Does some work on the trace, in place of any under way. @param {(signal: AbortSignal) => Promise<void>} [drive] */
  async function take(drive) {
    work.abort();
    const { signal } = (work = new AbortController());
    isRunning = false;
    try {
      await drive?.(signal);
      if (signal.aborted) return;
      isRunning = false;
      render();
    } catch (error) {
      if (signal.aborted) return;
      isRunning = false;
      render();
      words.textContent = sentence(error);
    }
  }

  /** @param {AbortSignal} signal */
  async function play(signal) {
    isRunning = true;
    render();
    pause.focus();
    while (!trace.isOver && !signal.aborted) {
      const rate = SPEEDS[speed.valueAsNumber];
      await trace.advance(Math.ceil((rate * FRAME_MS) / 1000), signal);
      if (signal.aborted) return;
      render();
      const lingers = trace.step?.outcome === "solution" && rate < 1000;
      await new Promise((resolve) => setTimeout(resolve, Math.max(1000 / rate, lingers ? SOLUTION_MS : FRAME_MS)));
    }
  }

  function restart(n = trace.n, prune = trace.prune) {
    trace = new Trace(n, prune);
    take();
  }

  function stepOnce() {
    pendingSteps++;
    take(async (signal) => {
      await trace.advance(pendingSteps, signal);
      pendingSteps = 0;
    });
  }

  const run = button(t("run"), () => take(play), { icon: "play", look: "primary stacked" });
  const pause = button(t("pause"), () => take().then(() => run.focus()), { icon: "pause", look: "primary stacked" });
  const step = button(t("step"), stepOnce, { icon: "next", look: "stacked" });
  const skip = button(t("to-solution"), () => take((signal) => trace.advance(Infinity, signal)), {
    icon: "flag",
    look: "stacked",
  });
  return {
    largest: 8,
    dock: el(
      "div",
      {},
      el(
        "div",
        { class: "moves" },
        run,
        pause,
        step,
        skip,
        button(t("restart"), () => restart(), { icon: "restart", look: "stacked" }),
      ),
      el(
        "div",
        { class: "row fill pace" },
        el("label", { class: "row fill" }, t("speed"), speed),
        toggle(t("prune"), true, (prune) => restart(trace.n, prune)),
      ),
    ),
    notes: el("div", { class: "card stack" }, status, lists, el("pre", { class: "code" }, ...lines)),
    keys: { arrowright: stepOnce },
    start: (n) => (n === trace.n ? void take() : restart(n)),
    stop: () => work.abort(),
  };
}

/** @param {Trace} trace */
function describe({ n, k, step, isOver }) {
  if (!step) return t("recursion-start");
  if (isOver) return t("recursion-over");
  const queens = squaresOf(step.columns);
  if (step.outcome === "back") {
    const square = nameOf(n, [queens.length, step.lifted]);
    return step.hasReturned ? t("recursion-returns", { k: k - 1, square }) : t("recursion-back", { square });
  }
  const [first = "", second = ""] = clashes(queens)[0]?.map((square) => nameOf(n, square)) ?? [];
  return {
    extended: t("recursion-extended", { square: nameOf(n, queens[queens.length - 1]), k: k - 1 }),
    rejected: t("recursion-rejected", { first, second }),
    failed: t("recursion-failed", { first, second }),
    solution: t("recursion-solution"),
  }[step.outcome];
}
