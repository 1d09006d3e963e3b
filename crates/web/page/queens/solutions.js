// Browsing every solution.

import { ask } from "../engine/client.js";
import { iconButton, toggle } from "../ui/controls.js";
import { el, fill, svg } from "../ui/dom.js";
import { sentence } from "../ui/text.js";
import { nameOf, squaresOf } from "./chessboard.js";

/** @import { Chessboard } from "./chessboard.js" */
/** @import { Mode } from "./index.js" */

/** The most thumbnails at once. The 92 of the classic board fit. */
const PAGE = 96;

/** @param {Chessboard} board @returns {Mode} */
export function solutionsMode(board) {
  let [n, index, page, fundamental] = [0, 0, -1, false];
  /** @type {number[][]} */
  let solutions = [];
  let work = new AbortController();
  const [heading, squares] = [el("h3"), el("p", { class: "muted" })];
  const sheet = el("div", { class: "thumbnails" });
  const slider = el("input", {
    type: "range",
    min: 1,
    "aria-label": "Solution",
    oninput: () => show(slider.valueAsNumber - 1),
  });

  /** @param {number[]} columns @param {number} at */
  function thumbnail(columns, at) {
    const d = columns.map((column, row) => `M${column + 0.5} ${row + 0.5}h0`).join("");
    const picture = svg("svg", { viewBox: `0 0 ${n} ${n}`, "aria-hidden": "true" }, svg("path", { d }));
    return el(
      "button",
      { type: "button", tabindex: -1, "aria-label": `Solution ${at + 1}`, onclick: () => show(at) },
      picture,
    );
  }

  /** @param {number} at It wraps round. */
  function show(at) {
    if (!solutions.length) return;
    index = (at + solutions.length) % solutions.length;
    const [queens, first] = [squaresOf(solutions[index]), index - (index % PAGE)];
    board.draw({ n, queens });
    heading.textContent = `Solution ${index + 1} of ${solutions.length.toLocaleString("en")}`;
    squares.textContent = queens.map((square) => nameOf(n, square)).join(" ");
    slider.value = String(index + 1);
    if (page !== first)
      fill(sheet, ...solutions.slice(first, first + PAGE).map((columns, i) => thumbnail(columns, first + i)));
    page = first;
    [...sheet.children].forEach((button, i) => (button.ariaCurrent = first + i === index ? "true" : null));
  }

  async function load() {
    work.abort();
    const { signal } = (work = new AbortController());
    [solutions, page, heading.textContent, squares.textContent] = [[], -1, "Searching…", ""];
    fill(sheet);
    board.draw({ n, queens: [] });
    try {
      ({ solutions } = await ask("queens_list", { n, fundamental }, { signal }));
      slider.max = String(solutions.length);
      show(0);
    } catch (error) {
      if (!signal.aborted) heading.textContent = sentence(error);
    }
  }

  const [previous, next] = [() => show(index - 1), () => show(index + 1)];
  const narrow = (/** @type {boolean} */ on) => {
    fundamental = on;
    load();
  };
  return {
    largest: 12,
    dock: el(
      "div",
      {},
      el(
        "div",
        { class: "row fill" },
        iconButton("previous", "Previous solution", previous),
        slider,
        iconButton("next", "Next solution", next),
      ),
      toggle("Skip turned and mirrored copies", false, narrow),
    ),
    notes: el("div", { class: "card stack" }, el("div", { role: "status" }, heading, squares), sheet),
    keys: { arrowleft: previous, arrowright: next },
    start(size) {
      n = size;
      load();
    },
    stop: () => work.abort(),
  };
}
