import assert from "node:assert/strict";
import { PHONE } from "../harness.js";
import {
  SMALL,
  board,
  button,
  card,
  click,
  command,
  fromMenu,
  open,
  play,
  press,
  ready,
  says,
  shown,
  tab,
} from "../player.js";
import { scenario } from "../suite.js";

const lit = (page, look) => board(page).locator(`[data-lights=coach] ${look}`).count();

/** Takes hints by key, through all their strengths, until the puzzle is solved. Gives the techniques. */
async function hintToTheEnd(page) {
  const titles = [];
  while (
    !(await card(page)
      .getByText(/^Solved/)
      .isVisible())
  ) {
    await page.keyboard.press("h");
    await says(page, "Where to look");
    await page.keyboard.press("h");
    titles.push(await card(page).getByRole("heading").textContent());
    while (await card(page).locator(".pips").isVisible()) await page.keyboard.press("h");
  }
  return titles;
}

scenario("hints come in three strengths, and lead to the end with no obvious cross", {}, async (page) => {
  await play(page, SMALL);
  await press(page, "Hint");
  await says(page, "Look at the 3 at A.");
  assert.deepEqual([await lit(page, ".badge"), await lit(page, ".ghost")], [1, 0]);
  await press(page, "Which technique?");
  await says(page, "Clue needs the rest");
  await press(page, "Show me");
  await says(page, "its right, bottom and left sides are lines");
  assert.deepEqual([await lit(page, ".halo-face.tone-support"), await lit(page, ".ghost-line.tone-focus")], [1, 1]);
  await click(page, [[5, 9]]);
  await press(page, "Mark it for me");
  assert.deepEqual((await shown(page)).lines, ["5-9", "6-10", "9-10"]);
  const titles = await hintToTheEnd(page);
  assert.deepEqual(
    titles.filter((title) => /A 0|Clue met|Two lines|Dead end/.test(title)),
    [],
  );
  await says(page, `with ${titles.length + 1} hints`);
});

scenario("on a phone, a hint's letters on hexagons do not overlap", PHONE, async (page) => {
  await play(page, command(["generate", "--tiling", "hexagonal", "--size", "7x7", "--level", "easy", "--seed", "1"]));
  let pairs = 0;
  for (let hint = 0; hint < 4; hint++) {
    await press(page, "Hint");
    await press(page, "Which technique?");
    await press(page, "Show me");
    const badges = await board(page)
      .locator(".badge")
      .evaluateAll((all) =>
        all.map((it) => ({ label: it.textContent, ...it.querySelector("rect").getBoundingClientRect().toJSON() })),
      );
    for (const cell of badges.filter(({ label }) => /[A-Z]/.test(label))) {
      for (const dot of badges.filter(({ label }) => /[a-z]/.test(label))) {
        const [radius, outside] = [dot.width / 2, (at, from, to) => Math.max(0, from - at, at - to)];
        const gap = Math.hypot(
          outside(dot.x + radius, cell.left, cell.right),
          outside(dot.y + radius, cell.top, cell.bottom),
        );
        assert.ok(gap >= radius, `${cell.label} and ${dot.label}`);
        pairs++;
      }
    }
    await press(page, "Mark it for me");
  }
  assert.ok(pairs > 0);
});

scenario("a mistake comes before any hint, and can be rewound", {}, async (page) => {
  await play(page, SMALL);
  await click(page, [
    [4, 5],
    [8, 9],
    [11, 15],
  ]);
  await press(page, "Hint");
  await says(page, /mark is wrong. Look round A/);
  await press(page, "Check");
  await press(page, "Rewind");
  assert.deepEqual((await shown(page)).lines, ["4-5"]);

  await open(page, "3.3\n3.3");
  await tab(page).getByText("No solution").waitFor();
  await press(page, "Check");
  await says(page, "Nothing to check yet");
  await click(page, [[0, 1]]);
  await press(page, "Check");
  await says(page, "This puzzle has no solution");
});

scenario("a supposition is stepped through to its contradiction", {}, async (page) => {
  const { steps } = command(["explain", "examples/puzzles/medium.txt"]);
  const before = steps.slice(
    0,
    steps.findIndex((step) => step.technique === "supposition"),
  );
  const puzzle = command(["convert", "examples/puzzles/medium.txt", "--to", "json"]);
  await play(page, {
    ...puzzle,
    lines: before.flatMap((step) => step.lines),
    crosses: before.flatMap((step) => step.crosses),
  });
  await press(page, "Hint");
  await press(page, "Which technique?");
  await press(page, "Show me");
  await says(page, /^Suppose the/);
  assert.equal(await lit(page, ".ghost.tone-trial"), 1);
  while (await button(page, "Next step").isEnabled()) await press(page, "Next step");
  await says(page, /^So the/);
  assert.equal(await lit(page, ".tone-trial"), 0);
  await press(page, "Previous step");
  assert.equal(await lit(page, ".halo.tone-error"), 1);
});

scenario("watching the solve ends on the loop, and leaves the player's marks", {}, async (page) => {
  await play(page, SMALL);
  await click(page, [[0, 1]]);
  await fromMenu(page, "Watch the solve");
  await page.getByRole("radio", { name: "Rush" }).check();
  await says(page, "That is the only solution.");
  assert.equal((await shown(page)).lines.length, 12);
  await press(page, "Dismiss");
  assert.deepEqual((await shown(page)).lines, ["0-1"]);
});

scenario("Learn goes through the rules, and on to a game", {}, async (page) => {
  await page.goto("./#learn");
  for (const [i, title] of [
    "Numbers count lines",
    "Cross out what cannot be",
    "Only one loop",
    "Any shape of cell",
  ].entries()) {
    await page.getByRole("heading", { name: title }).waitFor();
    await ready(page);
    if (i === 2) {
      assert.equal((await shown(page)).wrongEdges.length, 6);
      await click(page, [
        [5, 9],
        [6, 10],
        [5, 6],
        [9, 10],
      ]);
    } else {
      await hintToTheEnd(page);
    }
    await press(page, i < 3 ? "Next rule" : "Play a game");
  }
  await says(page, "Draw one loop");
});

scenario("a chosen technique is practised, on a phone", PHONE, async (page) => {
  await page.goto("./#learn");
  await ready(page);
  await press(page, "Lessons");
  await press(page, "Adjacent 3s");
  await says(page, /^Find \d/);
  await press(page, "Hint");
  await says(page, "side by side");
  await press(page, "Mark it for me");
  await says(page, "That's it");
  await press(page, "Another");
  await says(page, /^Find \d/);
});
