import assert from "node:assert/strict";
import { PHONE } from "../harness.js";
import {
  SMALL,
  SMALL_LOOP,
  around,
  board,
  button,
  click,
  command,
  dots,
  drag,
  frame,
  open,
  play,
  pointsOf,
  press,
  endGesture,
  says,
  shown,
  swipe,
  tap,
} from "../player.js";
import { scenario } from "../suite.js";

const generated = (tiling, size) =>
  command(["generate", "--tiling", tiling, "--size", size, "--level", "easy", "--seed", "1"]);
const solution = (puzzle) => command(["solve", "-"], JSON.stringify(puzzle)).loop;
const camera = (page) => board(page).evaluate(({ camera: { scale, x, y } }) => ({ scale, x, y }));
const named = (loop) => loop.map((ends) => ends.toSorted((a, b) => a - b).join("-")).sort();

scenario("clicks win a square game with no cross marked, and undo reopens it", {}, async (page) => {
  const puzzle = generated("square", "4x4");
  const loop = solution(puzzle);
  await play(page, puzzle);
  await click(page, loop.slice(1));
  await says(page, "Draw one loop");
  await click(page, loop.slice(0, 1));
  await says(page, `One loop of ${loop.length} lines, without a hint.`);
  await click(page, loop.slice(0, 1));
  assert.deepEqual((await shown(page)).lines, named(loop));
  await press(page, "Undo");
  await says(page, "Draw one loop");
  await press(page, "Redo");
  await press(page, "Play another");
  await says(page, "Draw one loop");
  assert.equal((await shown(page)).clues.length, 16);
});

scenario("one drag wins on Penrose rhombs, and is one move", {}, async (page) => {
  const puzzle = generated("penrose-rhombs", "5x5");
  await play(page, puzzle);
  await drag(page, around(solution(puzzle)));
  await says(page, /^Solved/);
  await press(page, "Undo");
  assert.deepEqual((await shown(page)).lines, []);
});

scenario("taps win on Penrose kites, on a phone", PHONE, async (page) => {
  const puzzle = generated("penrose-kites", "4x4");
  await play(page, puzzle);
  await tap(page, solution(puzzle));
  await says(page, /^Solved/);
});

scenario("a finger cycles marks and draws, and two fingers zoom without marking", PHONE, async (page) => {
  await play(page, SMALL);
  await tap(page, [
    [4, 5],
    [0, 4],
    [0, 4],
    [8, 9],
    [8, 9],
    [8, 9],
  ]);
  await swipe(
    page,
    (await pointsOf(page, dots(12, 13, 14))).map((point) => [point]),
  );
  const marks = await shown(page);
  assert.deepEqual([marks.lines, marks.crosses], [["12-13", "13-14", "4-5"], ["0-4"]]);

  await open(page, generated("square", "10x10"));
  const [before, [a, b, c, d]] = [await camera(page), await pointsOf(page, dots(59, 61, 57, 63))];
  await swipe(page, [
    [a, b],
    [c, d],
  ]);
  const zoomed = await camera(page);
  assert.ok(zoomed.scale > 2 * before.scale);
  const [heart] = await pointsOf(page, [{ face: 55 }]);
  await swipe(page, [[heart], [{ x: heart.x - 60, y: heart.y }]]);
  assert.equal(Math.round(zoomed.x - (await camera(page)).x), 60);
  assert.deepEqual((await shown(page)).lines, []);
  await press(page, "Fit the board");
  assert.deepEqual(await camera(page), before);
});

scenario("the keyboard alone wins", {}, async (page) => {
  await play(page, SMALL);
  await board(page).getByRole("application").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("x");
  assert.deepEqual((await shown(page)).crosses, ["0-4"]);
  await board(page).getByText("cross, edge 0 across, 0.5 down").waitFor({ state: "attached" });
  await page.keyboard.press("Control+z");
  assert.deepEqual((await shown(page)).crosses, []);
  const arrows = { 1: "Right", "-1": "Left", 4: "Down", "-4": "Up" };
  for (const [i, dot] of SMALL_LOOP.slice(1).entries())
    await page.keyboard.press(`Shift+Arrow${arrows[dot - SMALL_LOOP[i]]}`);
  await says(page, /^Solved/);
});

scenario("the mouse draws, takes back, rubs out, crosses and notes", {}, async (page) => {
  await play(page, SMALL);
  await drag(page, dots(4, 8, 12, 13, 14, 13));
  assert.deepEqual((await shown(page)).lines, ["12-13", "4-8", "8-12"]);
  await drag(page, dots(13, 12, 8));
  await click(page, [[0, 4]], { button: "right" });
  await drag(
    page,
    [
      [9, 13],
      [10, 14],
    ],
    { button: "right" },
  );
  await page.getByRole("radio", { name: "Arc" }).check();
  await click(page, [
    { face: 0, dot: 0 },
    { face: 8, dot: 15 },
    { face: 8, dot: 15 },
  ]);
  await page.keyboard.press("4");
  await drag(page, [{ face: 6 }, { face: 8 }]);
  await click(page, [{ face: 1 }], { button: "right" });
  const { lines, crosses, arcs, inside, outside } = await shown(page);
  assert.deepEqual(
    { lines, crosses, arcs, inside, outside },
    { lines: ["4-8"], crosses: ["0-4", "10-14", "9-13"], arcs: [1, 1], inside: [6, 7, 8], outside: [1] },
  );
  await press(page, "Check");
  await says(page, "1 mark is wrong");
  await press(page, "Rub out");
  assert.deepEqual((await shown(page)).arcs, [0, 1]);
  await press(page, "Check");
  await says(page, "Right so far");
});

scenario("a checkpoint is gone back to, or kept", {}, async (page) => {
  await play(page, SMALL);
  await click(page, [[4, 5]]);
  await press(page, "Try");
  await click(page, [
    [4, 5],
    [12, 13],
  ]);
  assert.deepEqual((await shown(page)).trial, ["12-13"]);
  await press(page, "Go back");
  assert.deepEqual((await shown(page)).lines, ["4-5"]);
  await press(page, "Try");
  await click(page, [[5, 9]]);
  await press(page, "Keep");
  const { lines, trial } = await shown(page);
  assert.deepEqual([lines, trial], [["4-5", "5-9"], []]);
});

scenario("each aid can be switched", {}, async (page) => {
  await play(page, SMALL);
  const flip = (name) => page.getByRole("switch", { name }).click();
  await click(page, [
    [1, 2],
    [8, 12],
    [8, 9],
    [4, 8],
  ]);
  await flip("Colour separate paths");
  let seen = await shown(page);
  assert.deepEqual([seen.wrongClues, seen.wrongDots.includes(8), seen.colours], [[1], true, 2]);
  await flip("Mark broken rules");
  seen = await shown(page);
  assert.deepEqual([seen.wrongClues, seen.wrongDots], [[], []]);

  for (let i = 0; i < 4; i++) await page.keyboard.press("z");
  seen = await shown(page);
  assert.deepEqual([seen.dimClues, seen.faint.length], [[1], 8]);
  await flip("Dim finished clues");
  await flip("Auto-cross");
  seen = await shown(page);
  assert.deepEqual([seen.dimClues, seen.faint], [[], []]);
  await flip("Follow forced lines");
  await click(page, [[5, 9]]);
  assert.deepEqual((await shown(page)).lines, ["4-5", "4-8", "5-9"]);
});

scenario("a loop that closes without a win shows what is unmet", {}, async (page) => {
  await play(page, SMALL);
  await drag(page, dots(4, 5, 9, 13, 12, 8, 4));
  await says(page, "1 clue is not met.");
  assert.deepEqual((await shown(page)).wrongClues, [4]);
  await press(page, "Undo");
  await click(page, [[0, 1]]);
  await drag(page, dots(...SMALL_LOOP));
  await says(page, "There is another line");
  assert.deepEqual((await shown(page)).wrongEdges, ["0-1"]);
});

scenario("repainting only what changed gives the picture that a whole repaint does", {}, async (page) => {
  const puzzle = generated("cairo", "6x6");
  await play(page, puzzle);
  await click(page, solution(puzzle).slice(0, 12));
  await page.keyboard.press("4");
  await click(page, [{ face: 3 }, { face: 9 }, { face: 9 }]);
  await press(page, "Undo");
  await frame(page);
  const [inked, differing] = await board(page).evaluate(async (view) => {
    const canvas = view.querySelector("canvas");
    const pixels = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const patched = pixels();
    view.moved();
    await new Promise(requestAnimationFrame);
    const opacities = pixels().filter((_, i) => i % 4 === 3);
    // Antialiasing may differ a little where a shape is clipped.
    return [
      opacities.filter(Boolean).length,
      opacities.filter((alpha, i) => Math.abs(alpha - patched[4 * i + 3]) > 100).length,
    ];
  });
  assert.ok(inked > 10_000);
  assert.equal(differing, 0);
});

scenario("the wheel zooms about the pointer, and pausing stops the clock and the moves", {}, async (page) => {
  await page.clock.install();
  await play(page, generated("square", "10x10"));
  const [[before], { scale }] = [await pointsOf(page, dots(60)), await camera(page)];
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -200);
  await button(page, "Fit the board").waitFor();
  const [after] = await pointsOf(page, dots(60));
  assert.ok((await camera(page)).scale > scale && Math.hypot(after.x - before.x, after.y - before.y) < 2);

  await page.clock.fastForward("10:00");
  await page.keyboard.press("p");
  const time = await page.getByRole("timer").textContent();
  assert.match(time, /^10:/);
  await page.clock.fastForward("05:00");
  await click(page, [[60, 61]]);
  assert.deepEqual([await page.getByRole("timer").textContent(), (await shown(page)).lines], [time, []]);
});

scenario("where cells are too small for a finger, a tap zooms in and marks nothing", PHONE, async (page) => {
  await play(page, Array(24).fill(".".repeat(24)).join("\n"));
  await tap(page, [[312, 313]]);
  await button(page, "Fit the board").waitFor();
  assert.deepEqual((await shown(page)).lines, []);
  await endGesture(page);
  await tap(page, [[312, 313]]);
  assert.deepEqual((await shown(page)).lines, ["312-313"]);
});
