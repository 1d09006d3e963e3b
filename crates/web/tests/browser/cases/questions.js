// The reason for an edge, hints that read the player's notes, and what a win says of them.

import assert from "node:assert/strict";
import { audit } from "../axe.js";
import { PHONE } from "../harness.js";
import { SMALL, SMALL_LOOP, board, button, card, click, dots, drag, endGesture } from "../player.js";
import { open, play, pointsOf, press, says, shown, tap } from "../player.js";
import { goTo, heading, reload } from "../saving.js";
import { FOR_SITE, scenario } from "../suite.js";

scenario("Why? explains an open edge, a faint cross and a wrong line", FOR_SITE, async (page) => {
  await play(page, SMALL);
  await press(page, "Why?");
  const [{ x, y }] = await pointsOf(page, [[9, 10]]);
  await page.mouse.dblclick(x, y);
  await says(page, "Why it is a line");
  assert.deepEqual((await shown(page)).lines, []);
  await press(page, "Mark it for me");
  assert.deepEqual((await shown(page)).lines, ["9-10"]);

  await press(page, "Why?");
  await click(page, [[1, 2]]);
  await says(page, "Why it is a cross");
  await says(page, "The 0 at");

  await click(page, [
    [8, 9],
    [10, 14],
  ]);
  await press(page, "Why?");
  await click(page, [[8, 9]]);
  await says(page, "Your line is wrong");
  await says(page, "This leaves out 1 wrong mark elsewhere.");
  // What does not rest on the wrong line comes first.
  while ((await board(page).locator(".tone-trial").count()) === 0) await press(page, "Next step");
  await says(page, /^Suppose the/);
  assert.deepEqual((await shown(page)).lines, ["9-10"]);
  await audit(page);
  while (await button(page, "Next step").isEnabled()) await press(page, "Next step");
  await press(page, "Previous step");
  assert.equal(await board(page).locator("[data-lights=coach] .halo.tone-error").count(), 1);
  await press(page, "Mark it for me");
  const { lines, crosses } = await shown(page);
  assert.deepEqual({ lines, crosses }, { lines: ["10-14", "9-10"], crosses: ["8-9"] });
  assert.equal(await board(page).locator("[data-lights=subject]").count(), 0);
});

scenario("Why? is asked by key and by touch, and can be called off", PHONE, async (page) => {
  await play(page, SMALL);
  for (const key of ["w", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await says(page, "Why it is a line");
  for (const key of ["w", "Escape", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual((await shown(page)).lines, ["4-5"]);
  await press(page, "Why?");
  await tap(page, [[4, 5]]);
  await says(page, "Your line is right");
  assert.ok(!(await button(page, "Mark it for me").isVisible()));

  for (const [puzzle, answer] of [
    ["1..\n...", "It could be either"],
    ["3.3\n3.3", "This puzzle has no solution"],
  ]) {
    await open(page, puzzle);
    await press(page, "Why?");
    await endGesture(page);
    await tap(page, [[2, 3]]);
    await says(page, answer);
  }
});

scenario("hints point out wrong notes, use right ones, and stay near the last move", {}, async (page) => {
  await play(page, SMALL);
  await page.keyboard.press("4");
  await click(page, [{ face: 0 }, { face: 6 }]);
  await page.keyboard.press("3");
  await click(page, [{ face: 6, dot: 12 }]);
  await press(page, "Hint");
  await says(page, "Two marks are wrong");
  await press(page, "Show me");
  await says(page, /^The shading of A and the arc at the bottom-left corner of B are wrong/);
  await press(page, "Rub out");
  const { inside, arcs } = await shown(page);
  assert.deepEqual({ inside, arcs }, { inside: [6], arcs: [0, 0] });
  await press(page, "Why?");
  await click(page, [[12, 13]]);
  await says(page, /A is inside the loop/);

  await open(page, ["0...........", ".3..........", "........33..", "............", "............"].join("\n"));
  await click(page, [[63, 64]]);
  await press(page, "Hint");
  await says(page, "Look at the 3s");
});

scenario("a win says what was needed, and links to the lessons for its hints after a reload", {}, async (page) => {
  await play(page, SMALL);
  await press(page, "Hint");
  await says(page, "Where to look");
  await reload(page);
  await drag(page, dots(...SMALL_LOOP));
  await says(page, "with 1 hint");
  await reload(page);
  await says(page, "It needed, hardest first:");
  assert.deepEqual(await card(page).getByRole("link").allTextContents(), ["Clue needs the rest"]);
  await card(page).getByRole("link").click();
  await heading(page, "Clue needs the rest");
  await says(page, /^Find \d/);
  await goTo(page, "Play");
  await says(page, /^Solved/);
});
