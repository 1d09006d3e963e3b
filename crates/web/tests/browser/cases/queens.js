import assert from "node:assert/strict";
import { audit } from "../axe.js";
import { PHONE } from "../harness.js";
import { button, press, tab } from "../player.js";
import { pick } from "../setter.js";
import { FOR_SITE, scenario } from "../suite.js";

const square = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}\\b`) });
const says = (page, text) => tab(page).getByText(text).waitFor();
const holding = (page, what) =>
  page.locator(`[data-holds="${what}"]`).evaluateAll((squares) => squares.map((it) => it.ariaLabel.split(",")[0]));

scenario("queens are placed, shown to clash, and completed", FOR_SITE, async (page) => {
  await page.goto("./#queens");
  await square(page, "a8").click();
  assert.equal((await holding(page, "attacked")).length, 21);
  for (const key of ["ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await says(page, "The queens on a8 and b7 attack each other.");
  await audit(page);
  await page.keyboard.press("Space");

  await square(page, "c7").click();
  await press(page, "Can it be completed?");
  await says(page, "No, it cannot be completed");
  await square(page, "c7").click();
  await square(page, "e7").click();
  await press(page, "Can it be completed?");
  await press(page, "Show one");
  const rest = await holding(page, "suggested-queen");
  assert.deepEqual(rest, ["h6", "f5", "c4", "g3", "b2", "d1"]);
  for (const name of rest) await square(page, name).click();
  await says(page, "Solved");
});

scenario("each size keeps its queens through a reload and in another tab, and Clear is undone", {}, async (page) => {
  await page.goto("./#queens");
  for (const name of ["a8", "e7"]) await square(page, name).click();
  await press(page, "Larger board");
  await square(page, "i1").click();
  await page.reload();
  await says(page, "1 of 9 queens");
  await press(page, "Smaller board");
  assert.deepEqual(await holding(page, "queen"), ["a8", "e7"]);
  await press(page, "Clear");
  await square(page, "c3").click();
  await page.reload();
  await press(page, "Undo");
  for (const key of ["Control+z", "z", "Control+Shift+Z"]) await page.keyboard.press(key);
  assert.deepEqual(await holding(page, "queen"), ["a8", "e7"]);

  const other = await page.context().newPage();
  await other.goto("./#queens");
  await says(other, "2 of 8 queens");
  await square(other, "h6").click();
  await says(page, "3 of 8 queens");
});

scenario("the recursion moves one queen a step, and shows k and each backtrack", FOR_SITE, async (page) => {
  // The code on the page, run here.
  const expected = [];
  (function solve(k, S) {
    for (const column of [0, 1, 2, 3].filter((it) => !S.includes(it))) {
      const isSafe = S.every((other, row) => Math.abs(other - column) !== S.length - row);
      const line = k === 1 ? (isSafe ? "found_solution" : "if test") : isSafe ? "solve(k - 1" : "else if";
      expected.push([k, S.length + 1, line]);
      if (k > 1 && isSafe) solve(k - 1, [...S, column]);
      expected.push([k, S.length, "move it back"]);
    }
  })(4, []);

  await page.goto("./#queens");
  for (let n = 8; n > 4; n--) await press(page, "Smaller board");
  await pick(page, "Recursion");
  for (const [k, queens, line] of expected) {
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction(
      ([k, queens, line]) =>
        document.querySelector(".facts dd").textContent === String(k) &&
        document.querySelectorAll('[data-holds="queen"], [data-holds="attacked-queen"]').length === queens &&
        document.querySelectorAll('[data-holds="lifted-queen"]').length === +(line === "move it back") &&
        document.querySelector(".reached")?.textContent.trim().startsWith(line),
      [k, queens, line],
    );
  }
  await says(page, "Every arrangement has been tried");
  await says(page, `${expected.length / 2} attempts, 2 solutions`);
});

scenario("the 92 solutions are browsed by touch", { ...PHONE, colorScheme: "dark" }, async (page) => {
  await page.goto("./#queens");
  await pick(page, "Solutions");
  await says(page, "Solution 1 of 92");
  await button(page, "Previous solution").tap();
  await says(page, "Solution 92 of 92");
  assert.deepEqual(await holding(page, "queen"), ["h8", "d7", "a6", "c5", "f4", "b3", "g2", "e1"]);
  await audit(page);
  await page.getByRole("switch").tap();
  await says(page, "Solution 1 of 12");
  await button(page, "Larger board").tap();
  await says(page, "Solution 1 of 46");
});

scenario("the recursion is stepped through, and run to its end", {}, async (page) => {
  await page.goto("./#queens");
  await pick(page, "Recursion");
  await press(page, "Step");
  await says(page, "A queen goes on a8");
  await page.keyboard.press("ArrowRight");
  await says(page, "a8 and b7 share a diagonal");
  assert.match(await page.locator(".reached").innerText(), /rejects_prefix/);
  await audit(page);
  await press(page, "To a solution");
  await says(page, /attempts, 1 solution$/);
  assert.deepEqual(await holding(page, "queen"), ["a8", "e7", "h6", "f5", "c4", "g3", "b2", "d1"]);

  await page.getByLabel("Speed").press("End");
  await press(page, "Run");
  await says(page, "Every arrangement has been tried");
  await says(page, "5,508 attempts, 92 solutions");
  for (let n = 8; n > 5; n--) await press(page, "Smaller board");
  await page.getByRole("switch", { name: "Prune" }).uncheck();
  await press(page, "Run");
  // 5 + 20 + 60 + 120 + 120 sequences.
  await says(page, "325 attempts, 10 solutions");
});
