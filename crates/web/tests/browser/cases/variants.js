// Playing and setting variants.

import assert from "node:assert/strict";
import { audit } from "../axe.js";
import { SMALL_LOOP, board, button, card, click, dots, drag, open, play, press, says, shown, tab } from "../player.js";
import { closeList, exportAll, importAll, openList, reload, reopen, secondTab } from "../saving.js";
import { clues, enterSet, exported, newDraft, pick, report, type } from "../setter.js";
import { FOR_SITE, scenario, visit } from "../suite.js";

const strip = (page) => tab(page).locator(".rules-strip");
const layer = (page, name) => board(page).evaluate(({ picture }, name) => Array.from(picture[name]).join(""), name);
const LOOP = [0, 1, 5, 6, 2, 3, 7, 11, 15, 14, 10, 9, 13, 12, 8, 4, 0];

scenario("a variant is played by its rules, and keeps its notes and its given edges", FOR_SITE, async (page) => {
  const puzzle = { clues: ["13S", "120", "313"], rules: ["liar", "full-loop"], given_lines: [[0, 1]] };
  await play(page, puzzle);
  assert.match(await strip(page).innerText(), /Liar Exactly one.*Full loop.*Sheep and wolves.*Given edges/s);
  assert.deepEqual([(await shown(page)).faint, (await shown(page)).lines], [[], ["0-1"]]);
  await click(page, [[0, 1]], { button: "right" });
  await page.getByText("That edge is given").waitFor();

  await pick(page, "Liar");
  await click(page, [{ face: 0 }, { face: 2 }, { face: 4 }, { face: 4 }]);
  await pick(page, "Dot");
  await click(page, dots(5, 6));
  await page.keyboard.press("z");
  await audit(page);
  await reload(page);
  assert.deepEqual([await layer(page, "numbers"), await layer(page, "dots")], ["100020000", "0000010000000000"]);
  await press(page, "Check");
  await says(page, /right/i);

  await open(page, { ...puzzle, rules: ["liar"] });
  assert.equal(await layer(page, "numbers"), "000000000");
  await open(page, puzzle);
  await drag(page, dots(0, 1, 5, 4, 0));
  await says(page, "12 dots are not visited.");
  await page.keyboard.press("z");
  await drag(page, dots(...LOOP));
  await says(page, /^Solved/);

  await press(page, "New game");
  await page.getByText("Variant rules").click();
  await page.getByLabel("Numbers").selectOption("touch");
  await page.getByRole("switch", { name: /^Sheep and wolves/ }).check();
  await press(page, "Start");
  await strip(page).getByText("Touch").waitFor();
  assert.match((await shown(page)).clues.join(""), /[SW]/);
});

scenario("marks on liars and dots reach a second tab, and come back from an export", {}, async (page) => {
  const notes = async (page) => [await layer(page, "numbers"), await layer(page, "dots")];
  const follows = (page, dots) =>
    page.waitForFunction((dots) => document.querySelector("board-view").picture.dots.join("") === dots, dots);
  await play(page, { title: "Notes", clues: ["13S", "120", "313"], rules: ["liar", "full-loop"] });
  await pick(page, "Liar");
  await click(page, [{ face: 0 }]);
  const other = await secondTab(page);
  assert.deepEqual(await notes(other), ["100000000", "0000000000000000"]);
  await pick(other, "Liar");
  await click(other, [{ face: 4 }], { button: "right" });
  await pick(other, "Dot");
  await click(other, dots(5));
  await click(other, dots(6), { button: "right" });
  const expected = ["100020000", "0000012000000000"];
  await page.bringToFront();
  await follows(page, expected[1]);
  assert.deepEqual(await notes(page), expected);

  await openList(page);
  const archive = await exportAll(page);
  await visit({}, async (fresh) => {
    await play(fresh, "33");
    await openList(fresh);
    await importAll(fresh, archive);
    await fresh.getByText("Notes", { exact: true }).waitFor();
    await closeList(fresh);
    await reopen(fresh, "Notes");
    assert.deepEqual(await notes(fresh), expected);
    for (let moves = 0; moves < 3; moves++) await press(fresh, "Undo");
    assert.deepEqual(await notes(fresh), ["100000000", "0000000000000000"]);
  });
});

scenario("hints alone solve a variant, and spend nothing on its given edges", {}, async (page) => {
  await play(page, {
    clues: ["...", ".3.", "..1"],
    given_lines: [
      [0, 1],
      [10, 11],
    ],
    given_crosses: [[8, 12]],
  });
  for (
    let hints = 0;
    !(await card(page)
      .getByText(/^Solved/)
      .count());
    hints++
  ) {
    assert.ok(hints < 12);
    await press(page, "Hint");
    for (const name of ["Which technique?", "Show me", "Mark it for me"]) await button(page, name).press("Enter");
  }
});

scenario("a setter states rules, paints a loop, and adds a wolf and a given edge", {}, async (page) => {
  await enterSet(page);
  await newDraft(page, "Square", 3, 3);
  await pick(page, "Loop");
  await drag(page, dots(...SMALL_LOOP));
  assert.equal(await clues(page), "101333222");
  await press(page, "Rules");
  await page.getByLabel("Numbers").selectOption("vertex");
  await audit(page);
  await press(page, "Save");
  await strip(page).getByText("Vertex").waitFor();
  assert.equal(await clues(page), "222444444");

  await pick(page, "Clues");
  await click(page, [{ face: 4 }]);
  await type(page, "w g");
  await click(page, [[4, 5]]);
  assert.match(await report(page), /^One solution/);
  await reload(page);
  const { version, clues: rows, rules, given_lines: lines } = JSON.parse(await exported(page, "json"));
  assert.deepEqual([version, rows, rules, lines], [2, ["222", "4W4", "444"], ["vertex"], [[4, 5]]]);

  await type(page, "z z z");
  assert.equal(await clues(page), "101333222");
  assert.ok(await strip(page).isHidden());
  assert.equal(JSON.parse(await exported(page, "json")).version, 1);
});
