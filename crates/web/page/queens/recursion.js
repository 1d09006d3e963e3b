// Watching the recursion: its board, its place in the code, and its k, S and U.

import { button, toggle } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { counted, sentence } from "../ui/text.js";
import { clashes, nameOf, squaresOf } from "./chessboard.js";
import { Trace } from "./trace.js";

/** @import { Chessboard } from "./chessboard.js" */
/** @import { Mode } from "./index.js" */

/** Each line, with the outcomes that end on it. */
const CODE = [
  ["solve(k, S, U):"],
  ["  for each column in U:"],
  ["    move it from U to the end of S"],
  ["    if k is 1:"],
  ["      if test(S):", "failed"],
  ["        found_solution(S)", "solution"],
  ["    else if not rejects_prefix(S):", "rejected"],
  ["      solve(k - 1, S, U)", "extended"],
  ["    move it back from S to U", "back"],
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
  let stepsOwed = 0;
  const [heading, words, lists] = [el("h3"), el("p"), el("dl", { class: "facts" })];
  const status = el("div", { class: "progress-note", role: "status" }, heading, words);
  const lines = CODE.map(([text]) => el("span", {}, text));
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
    heading.textContent = `${attempts.toLocaleString("en")} ${attempts === 1 ? "attempt" : "attempts"}, ${counted(solutions, "solution")}`;
    words.textContent = describe(trace);
    lines.forEach((line, i) => line.classList.toggle("reached", !!reached && CODE[i][1] === reached.outcome));
    const files = (/** @type {number[]} */ list) =>
      list.map((column) => nameOf(n, [0, column])[0]).join(" ") || "empty";
    const unused = [...Array(n).keys()].filter((column) => !columns.includes(column));
    const facts = [
      ["Rows left ", "k", String(k)],
      ["Sequence ", "S", files(columns)],
      ["Unused ", "U", files(unused)],
    ];
    fill(
      lists,
      ...facts.flatMap(([meaning, name, value]) => [
        el("dt", {}, el("span", { class: "wide-only" }, meaning), name),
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
    stepsOwed++;
    take(async (signal) => {
      await trace.advance(stepsOwed, signal);
      stepsOwed = 0;
    });
  }

  const run = button("Run", () => take(play), { icon: "play", look: "primary stacked" });
  const pause = button("Pause", () => take().then(() => run.focus()), { icon: "pause", look: "primary stacked" });
  const step = button("Step", stepOnce, { icon: "next", look: "stacked" });
  const skip = button("To a solution", () => take((signal) => trace.advance(Infinity, signal)), {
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
        button("Restart", () => restart(), { icon: "restart", look: "stacked" }),
      ),
      el(
        "div",
        { class: "row fill pace" },
        el("label", { class: "row fill" }, "Speed", speed),
        toggle("Prune", true, (prune) => restart(trace.n, prune)),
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
  if (!step) return "Each row takes a column that is still unused, so only diagonals need a test.";
  if (isOver) return "Every arrangement has been tried or ruled out.";
  const queens = squaresOf(step.columns);
  if (step.outcome === "back") {
    const square = nameOf(n, [queens.length, step.lifted]);
    return step.hasReturned
      ? `With k = ${k - 1} no column is left, so that call returns, and ${square} comes off.`
      : `Backtrack: the queen comes off ${square}, and its column goes back to U.`;
  }
  const pair = clashes(queens)[0]
    ?.map((square) => nameOf(n, square))
    .join(" and ");
  return {
    extended: `A queen goes on ${nameOf(n, queens[queens.length - 1])}, and the recursion goes deeper, with k = ${k - 1}.`,
    rejected: `${pair} share a diagonal, so nothing that starts this way is tried.`,
    failed: `The board is full, but ${pair} share a diagonal.`,
    solution: "The board is full, and no two queens share a diagonal: a solution.",
  }[step.outcome];
}
