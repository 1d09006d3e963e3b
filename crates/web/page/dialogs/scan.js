// Shows what was read from a picture, and takes corrections before the puzzle is opened.

import { ask } from "../engine/client.js";
import { button, field, iconButton } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { rulesPicker } from "./rules-picker.js";
import { Reading, isCell } from "./scan-reading.js";
import { STEPS, ScanView } from "./scan-view.js";

/** @import { Opened, Point, Scan, Variant } from "../engine/types.js" */
/** @import { Place, Value } from "./scan-reading.js" */

/** @type {Record<string, Value | undefined>} */
const KEYS = { l: "line", x: "cross", s: "S", w: "W", ".": null, backspace: null, delete: null };

/**
 * @param {string} base64 The file.
 * @param {Scan} scan Its first page that has a board.
 * @param {Variant[]} variants
 * @returns {Promise<Opened | undefined>}
 */
export function reviewScan(base64, scan, variants) {
  /** @type {Dialog<Opened>} */
  const dialog = new Dialog(t("scan-title"), "broad scan");
  const view = new ScanView();
  /** The boards of the page, each with its corrections. @type {Reading[]} */
  let readings = [];
  let index = 0;
  /** @type {Reading | undefined} */
  let reading;
  /** @type {Place} */
  let chosen;
  /** Set while they are being moved. @type {Point[] | undefined} */
  let corners;
  let picker = rulesPicker([], []);
  let solving = new AbortController();

  const status = el("p", { class: "scan-status", role: "status" });
  const verdict = el("p", { class: "muted", role: "status" });
  const placeName = el("span", { class: "muted", "aria-live": "polite" });
  const keypad = el("div", { class: "scan-keys", role: "group", "aria-label": t("scan-keys") });
  const zoom = iconButton("zoomIn", t("scan-zoom"), () => setZoom(zoom.ariaPressed !== "true"));
  const correcting = el("div", { class: "scan-correct" }, placeName, keypad, zoom);
  const sides = [0, 1].map(() => el("input", { type: "number", min: 4, max: 50, onchange: readWithin }));
  const sizing = el("div", { class: "row" }, field(t("width"), sides[1]), field(t("height"), sides[0]));
  const pageNumber = el("input", { type: "number", min: 1, max: scan.pages, required: true, onchange: turnPage });
  const boardName = el("span");
  const previous = iconButton("previous", t("scan-previous"), () => showBoard(index - 1));
  const next = iconButton("next", t("scan-next"), () => showBoard(index + 1));
  const stepper = el("div", { class: "row" }, previous, boardName, next);
  const paging = el("label", { class: "row" }, t("scan-page", { pages: scan.pages }), pageNumber);
  const browser = el("div", { class: "row scan-browser" }, scan.pages > 1 && paging, stepper);
  const rules = el("details", { class: "variant", onchange: () => show() });
  const moveCorners = button(t("scan-move-corners"), () => (corners ? showBoard(index) : showCorners()));
  const open = button(t("open"), finish, { look: "primary" });

  /** @param {boolean} isZoomed */
  function setZoom(isZoomed) {
    zoom.ariaPressed = String(isZoomed);
    fill(zoom, icon(isZoomed ? "zoomOut" : "zoomIn"));
    view.zoom(isZoomed);
  }

  /** @param {Scan} page */
  function showPage(page) {
    scan = page;
    pageNumber.valueAsNumber = page.page + 1;
    readings = page.boards.map((board) => new Reading(board));
    view.setPicture(page);
    showBoard(0);
  }

  function turnPage() {
    if (!pageNumber.reportValidity()) return;
    const page = pageNumber.valueAsNumber - 1;
    dialog.attempt(async (signal) => showPage(/** @type {Scan} */ (await ask("scan", { base64, page }, { signal }))));
  }

  /** @param {number} wanted */
  function showBoard(wanted) {
    dialog.cancel();
    [index, reading, corners] = [wanted, readings[wanted], undefined];
    stepper.hidden = readings.length < 2;
    browser.hidden = stepper.hidden && scan.pages === 1;
    boardName.textContent = t("scan-board-of", { number: index + 1, count: readings.length });
    [previous.disabled, next.disabled] = [index === 0, index >= readings.length - 1];
    if (!reading) return showCorners();
    chosen = reading.doubts[0] ?? reading.beside(reading.places[0], [0, 1]);
    // Given edges look like any other lines, so they cannot be told apart here.
    picker = rulesPicker(
      variants.filter(({ name }) => name !== "given-edges"),
      reading.board.rules,
    );
    fill(rules, el("summary", {}, t("scan-rules")), picker.element);
    rules.open = reading.board.are_rules_in_doubt || reading.board.rules.length > 0;
    setZoom(false);
    show();
  }

  function showCorners() {
    const { width, height } = scan;
    const inset = [1, 1, 7, 1, 7, 7, 1, 7].map((eighths, i) => (eighths * (i % 2 ? height : width)) / 8);
    corners = reading?.corners ?? [0, 2, 4, 6].map((i) => [inset[i], inset[i + 1]]);
    sides.forEach((side) => (side.value = ""));
    show();
    view.showCorners(corners, readWithin);
    showLattice();
  }

  function showLattice() {
    view.showDots(reading?.board.dots ?? []);
    [sides[0].placeholder, sides[1].placeholder] = [reading?.board.rows, reading?.board.cols].map(
      (it) => `${it ?? ""}`,
    );
  }

  function readWithin() {
    if (!sides.every((side) => side.reportValidity())) return;
    const [rows, cols] = sides.map((side) => Number(side.value || side.placeholder));
    /** @type {[number, number] | undefined} */
    const size = sides.some(({ value }) => value) && rows && cols ? [rows, cols] : undefined;
    dialog.attempt(async (signal) => {
      const params = { base64, page: scan.page, corners, size };
      const [board] = /** @type {Scan} */ (await ask("scan", params, { signal })).boards;
      if (!board) throw new Error(t("scan-not-between"));
      readings[index] = reading = new Reading(board);
      show();
      showLattice();
    });
  }

  /** What a place can hold under the chosen rules. @param {Place} place @returns {Value[]} */
  function valuesOf(place) {
    if (!isCell(place)) return [null, "line", "cross"];
    /** @type {Value[]} */
    const values = [null, 0, 1, 2, 3, 4];
    if (picker.chosen().includes("off-by-one")) values.push(5);
    if (picker.chosen().includes("sheep-wolves") || reading?.places.some(({ value }) => value === "S" || value === "W"))
      values.push("S", "W");
    return values;
  }

  /** Settles the chosen place, and if it was in doubt goes on to the next that is. @param {Value} value */
  function correct(value) {
    const wasDoubtful = chosen.isDoubtful;
    Object.assign(chosen, { value, isDoubtful: false });
    if (wasDoubtful) chosen = reading?.doubts[0] ?? chosen;
    show();
  }

  function cycle() {
    const values = valuesOf(chosen);
    Object.assign(chosen, { value: values[(values.indexOf(chosen.value) + 1) % values.length], isDoubtful: false });
    show();
  }

  /** @param {Place} place */
  function choose(place) {
    chosen = place;
    showChosen();
  }

  function show() {
    const [count, flaw] = [reading?.doubts.length ?? 0, reading?.board.flaw];
    const isInDoubt = Boolean(count || flaw || reading?.board.are_rules_in_doubt);
    const findings = [
      flaw && t("scan-flaw", { flaw }),
      reading?.board.are_rules_in_doubt && t("scan-rules-in-doubt"),
      t("scan-doubts", { count }),
    ];
    status.textContent = corners
      ? t("scan-drag", { isFound: !!reading })
      : findings.filter(Boolean).join(t("sentence-gap"));
    status.classList.toggle("doubtful", corners ? !reading : isInDoubt);
    correcting.hidden = rules.hidden = verdict.hidden = open.hidden = !!corners;
    sizing.hidden = !corners;
    moveCorners.disabled = !reading;
    moveCorners.classList.toggle("primary", !!corners);
    moveCorners.textContent = corners ? t("scan-done") : t("scan-move-corners");
    open.textContent = isInDoubt ? t("scan-open-anyway") : t("open");
    if (corners) return;
    showChosen();
    showVerdict();
  }

  function showChosen() {
    if (!reading) return;
    view.showReading(reading, chosen);
    placeName.textContent = nameOf(chosen);
    const focused = [...keypad.children].findIndex((key) => key === document.activeElement);
    const keys = valuesOf(chosen).map((value) => {
      const key = button(labelOf(value), () => correct(value));
      key.ariaPressed = String(value === chosen.value);
      return key;
    });
    fill(keypad, ...keys);
    if (focused >= 0) (keys[focused] ?? keys[0]).focus();
  }

  /** A published puzzle has one solution, so this tells whether a misread clue is left. */
  async function showVerdict() {
    if (!reading) return;
    solving.abort();
    const { signal } = (solving = new AbortController());
    const { rows, cols } = reading.board;
    const puzzle = { ...reading.puzzle(picker.chosen()), lines: [], crosses: [] };
    verdict.textContent = t("scan-verdict", { cols, rows, verdict: "unknown" });
    const text = await ask("solve", { puzzle }, { signal }).then(
      (solved) => t("scan-verdict", { cols, rows, verdict: solved.verdict }),
      sentence,
    );
    if (!signal.aborted) verdict.textContent = text;
  }

  function finish() {
    const puzzle = reading?.puzzle(picker.chosen());
    if (puzzle) dialog.attempt(async (signal) => dialog.close(await ask("open", { puzzle }, { signal })));
  }

  view.canvas.addEventListener("click", (event) => {
    const place = !corners && reading?.nearest(view.pointAt(event));
    if (place === chosen) cycle();
    else if (place) choose(place);
  });
  view.canvas.addEventListener("keydown", (event) => {
    if (corners || !reading || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    const value = /^\d$/.test(event.key) ? Number(event.key) : KEYS[event.key.toLowerCase()];
    if (step) choose(reading.beside(chosen, step));
    else if (event.key === " ") cycle();
    else if (event.key === "Enter") correct(chosen.value);
    else if (value !== undefined && valuesOf(chosen).includes(value)) correct(value);
    else return;
    event.preventDefault();
  });

  const closed = dialog.show([browser, status, view.element, correcting, sizing, verdict, rules], [moveCorners, open]);
  showPage(scan);
  view.canvas.focus({ preventScroll: true });
  return closed.finally(() => solving.abort());
}

/** @param {Value} value */
function labelOf(value) {
  if (value === "line") return t("scan-line");
  if (value === "cross") return t("scan-cross");
  return value === null ? t("scan-empty") : String(value);
}

/** An edge is a side of the cell above it or to its left, if there is one. @param {Place} place */
function nameOf(place) {
  const { x, y } = place;
  const [row, col] = [y, x].map((halves) => Math.max(1, Math.ceil(halves / 2)));
  const side = isCell(place) ? "none" : x % 2 ? (y ? "bottom" : "top") : x ? "right" : "left";
  return t("scan-place", { row, col, side, value: labelOf(place.value) });
}
