// What earlier versions stored must open whole. local-storage-v1.json is all that version 1 left in one browser.

import assert from "node:assert/strict";
import { closeList, downloaded, fixture, fromRow, goTo, heading, importAll, listed, openList } from "../saving.js";
import { reload, reopen, secondTab } from "../saving.js";
import { SMALL, click, open, press, ready, says, shown, tab } from "../player.js";
import { clues, enterSet, pick, report, type } from "../setter.js";
import { scenario } from "../suite.js";

const [GAME, DRAFT] = [await fixture("game-v1.json"), await fixture("draft-v1.json")];
const BROWSER = JSON.parse(await fixture("local-storage-v1.json"));
/** That of SMALL. Saved games are found by it, so it may never change. */
const GAME_KEY = "takegaki.game.5d267cfd871ec509";

const oldKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("takegaki.")));

async function arriveWith(page, items) {
  await page.addInitScript((items) => {
    if (!localStorage.isFilled) Object.assign(localStorage, items, { isFilled: true });
  }, items);
  await page.goto("./");
  await ready(page);
}

scenario("all that version 1 stored is taken over, once", {}, async (page) => {
  await arriveWith(page, BROWSER);
  await heading(page, /^Cairo/);
  assert.deepEqual([(await shown(page)).lines, (await shown(page)).faint], [["0-1", "1-2"], []]);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  assert.deepEqual(await oldKeys(page), []);
  await press(page, "Undo");
  await goTo(page, "Set");
  assert.equal(await clues(page), "61010000");
  assert.equal(await page.getByLabel("Symmetry").inputValue(), "rot180");

  // As if another tab had been migrating at the same time.
  await page.evaluate((items) => void Object.assign(localStorage, items), BROWSER);
  const other = await secondTab(page);
  assert.deepEqual((await shown(other)).lines, ["0-1"]);
  assert.deepEqual((await listed(other)).slice(1), [
    "Replaced: 2 clues",
    "Set aside: 2 clues",
    "Untitled draft: 8 clues, 6 lines",
    "Won: Solved in 0:02",
  ]);
  await reopen(other, "Set aside");
  assert.equal(await clues(other), "2....1");
  await reopen(other, "Won");
  await says(other, "Solved in 0:02");
});

scenario("a game and a draft of version 1 keep every mark, even if they had been set aside", {}, async (page) => {
  await arriveWith(page, { [`takegaki.kept.1798200000000.${GAME_KEY}`]: GAME, "takegaki.draft": DRAFT });
  await open(page, SMALL);
  await heading(page, "Kept");
  await says(page, "Trying an idea");
  const { lines, trial, crosses, inside, outside, arcs } = await shown(page);
  assert.deepEqual(
    [lines, trial, crosses, inside, outside, arcs],
    [["4-5", "5-9"], ["5-9"], ["0-4"], [6], [1], [0, 1]],
  );
  assert.match(await page.getByRole("timer").textContent(), /^1:0[23]:/);
  await press(page, "Go back");
  assert.deepEqual((await shown(page)).lines, ["4-5"]);

  await goTo(page, "Set");
  assert.equal(await clues(page), "3.?..");
  assert.match(await tab(page).locator(".titlebar").innerText(), /Gate[^]*by Ada/);
  await pick(page, "Loop");
  await report(page);
  assert.deepEqual((await shown(page)).lines, ["0-1", "0-4"]);
});

scenario("what version 1 could not read is kept to the letter, and hinders nothing", {}, async (page) => {
  const odd = {
    [GAME_KEY]: GAME.slice(0, 200),
    "takegaki.draft": DRAFT.replace(/"version": 1\n/, '"version": 2\n'),
    "takegaki.kept.5.takegaki.settings": "{",
  };
  await arriveWith(page, odd);
  await page.getByText("could not be read").waitFor();
  await open(page, SMALL);
  await click(page, [[12, 13]]);
  await reload(page);
  await openList(page);
  for (const [key, text] of Object.entries(odd))
    assert.equal(await downloaded(page, () => fromRow(page, key, "Save as a file")), text);
});

scenario("old records stay where they are until the store has them", {}, async (page) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await arriveWith(page, { [GAME_KEY]: GAME });
  await heading(page, "Kept");
  assert.deepEqual(await oldKeys(page), [GAME_KEY]);
});

scenario("an export file of version 1 opens whole", {}, async (page) => {
  await enterSet(page);
  await openList(page);
  await importAll(page, await fixture("archive-v1.json"));
  await page.getByText("Imported 2 games and drafts.").waitFor();
  await page.getByText("Deleted (1)").waitFor();
  await closeList(page);
  await reopen(page, "Fence");
  assert.equal(await clues(page), "21?..");
  await type(page, "l y");
  await report(page);
  assert.deepEqual((await shown(page)).lines, ["0-1", "0-4", "1-2"]);
  await type(page, "z z z z");
  assert.equal(await clues(page), "3.?..");

  await reopen(page, "Again");
  await type(page, "y");
  assert.deepEqual((await shown(page)).lines, ["4-5", "5-9"]);
  await type(page, "z z z");
  await says(page, "Solved in 2:06");
  await says(page, "with 1 hint");
});
