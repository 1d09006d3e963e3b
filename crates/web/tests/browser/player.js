// What a player does and sees. Every action is a real click, touch or key; the page is only asked where things are.

import { spawnSync } from "node:child_process";
import { BINARY, ROOT } from "./harness.js";

/** The first JSON reply of the command, which is the tests' source of puzzles and solutions. */
export const command = (args, input) =>
  JSON.parse(
    spawnSync(BINARY, args.includes("--to") ? args : [...args, "--json"], {
      cwd: ROOT,
      input,
      encoding: "utf8",
    }).stdout.split("\n")[0],
  );

/**
 * Its one solution is SMALL_LOOP.
 *
 *      0   1   2   3
 *            0
 *      4---5   6---7
 *      |   | 3 |   |
 *      8   9--10  11
 *      |           |
 *     12--13--14--15
 */
export const SMALL = ".0.\n.3.\n...";
export const SMALL_LOOP = [4, 5, 9, 10, 6, 7, 11, 15, 14, 13, 12, 8, 4];

export const tab = (page) => page.locator(".tab:not([hidden])");
export const board = (page) => tab(page).locator("board-view");
export const card = (page) => tab(page).locator(".coach");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const says = (page, text) => card(page).getByText(text).first().waitFor();

/** A message in the page's own language. */
export const word = (page, id, values) =>
  page.evaluate(
    async ([id, values]) => (await import(new URL("ui/words.js", document.querySelector("script").src))).t(id, values),
    [id, values],
  );

/** A tab that is behind another gets one frame a second, and clicks wait for frames. */
const toFront = (page) => page.context().pages().length > 1 && page.bringToFront();

export async function press(page, name) {
  await toFront(page);
  await button(page, name).click();
}

export async function frame(page) {
  await toFront(page);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** The next press is not the second half of a double one. A key ends a gesture at once; `gestures.js` waits instead. */
export const endGesture = (page) => page.keyboard.press("Shift");

export async function ready(page) {
  await toFront(page);
  await page.waitForFunction(() => document.querySelector(".tab:not([hidden]) board-view")?.picture.clues.length);
  await loaded(page);
}

/** Until no game or draft is being opened. */
export async function loaded(page) {
  await page.waitForFunction(() => !document.querySelector(".loading:not([hidden]), .tab[inert]"));
  await frame(page);
}

/** Goes to the page, and opens a puzzle given as text or as JSON. */
export async function play(page, puzzle) {
  await page.goto("./");
  await ready(page);
  await open(page, puzzle);
}

export async function fromMenu(page, name) {
  await press(page, await word(page, "more"));
  await tab(page).locator(".menu").getByRole("button", { name }).click();
}

export async function open(page, puzzle) {
  const [name, more, paste] = await Promise.all(["open", "more", "open-paste"].map((id) => word(page, id)));
  if (!(await button(page, name).isVisible())) await press(page, more);
  await press(page, name);
  await page.getByLabel(paste).fill(typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
  await loaded(page);
}

/** Where places are in the window. An edge is a pair of dots; other places are `{face}`, `{dot}` or both, for a corner. */
export const pointsOf = (page, places) => board(page).evaluate(locatePlaces, places);

/** Runs in the page. */
export function locatePlaces(view, places) {
  const placeOf = (at) => {
    if (Array.isArray(at)) return { kind: "edge", index: view.graph.edgeOf(at) };
    if ("face" in at && "dot" in at) return { kind: "corner", index: view.graph.cornerOf(at.face, at.dot) };
    return "face" in at ? { kind: "face", index: at.face } : { kind: "dot", index: at.dot };
  };
  return places.map((at) => view.clientPoint(placeOf(at)));
}

export async function click(page, places, options) {
  for (const { x, y } of await pointsOf(page, places)) await page.mouse.click(x, y, options);
}

export async function tap(page, places) {
  for (const { x, y } of await pointsOf(page, places)) await page.touchscreen.tap(x, y);
}

export async function drag(page, places, options) {
  const [first, ...rest] = await pointsOf(page, places);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down(options);
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up(options);
}

/** Puts fingers down at the first points, and moves them through the rest. */
export async function swipe(page, moments) {
  const session = await page.context().newCDPSession(page);
  for (const [i, fingers] of moments.entries()) {
    const touchPoints = fingers.map((point, id) => ({ ...point, id }));
    await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await frame(page);
}

export const dots = (...indices) => indices.map((dot) => ({ dot }));

/** The dots of a loop in order, back to the first. */
export function around(loop) {
  const order = [...loop[0]];
  while (order.length <= loop.length) {
    const [before, last] = order.slice(-2);
    order.push(loop.find((ends) => ends.includes(last) && !ends.includes(before)).find((dot) => dot !== last));
  }
  return dots(...order);
}

/** What is on the board. Edges are "0-1"; `faint` are the crosses that the aid adds. */
export const shown = (page) => board(page).evaluate(readBoard);

/** Runs in the page. */
export function readBoard({ graph, picture }) {
  const where = (layer, value) => Array.from(picture[layer] ?? []).flatMap((mark, i) => (mark === value ? [i] : []));
  const named = (edges) => edges.map((edge) => graph.edges[edge].join("-")).sort();
  const faint = where("edgeTones", 1);
  return {
    lines: named(where("edges", 1)),
    crosses: named(where("edges", 2).filter((edge) => !faint.includes(edge))),
    faint: named(faint),
    wrongEdges: named(where("edgeTones", 2)),
    trial: named(where("edgeTones", 3)),
    colours: new Set(Array.from(picture.edgeTones ?? []).filter((tone) => tone >= 6)).size,
    clues: Array.from(picture.clues),
    dimClues: where("clueTones", 1),
    wrongClues: where("clueTones", 2),
    wrongDots: where("dotTones", 2),
    inside: where("shades", 1),
    outside: where("shades", 2),
    arcs: [where("arcs", 1).length, where("arcs", 2).length],
  };
}
