// Ordinary actions in Play and Set that must neither lose work nor falsify it.

import assert from "node:assert/strict";
import { goTo, heading, listed, openList, progressLink, reload, reopen, row, secondTab } from "../saving.js";
import { closeList, fixture, importAll, list, rename, rows, setEngine, wireEngine } from "../saving.js";
import { SMALL, SMALL_LOOP, button, card, click, dots, drag, fromMenu, loaded, open, play, press } from "../player.js";
import { ready, endGesture, says, shown, tab } from "../player.js";
import { choose, clues, enterSet, faces, newDraft, openDraft, pick, report, retitle, type } from "../setter.js";
import { FOR_SITE, scenario, visit } from "../suite.js";

const GATE = { title: "Gate", clues: SMALL.split("\n") };
const lines = async (page) => (await shown(page)).lines;
const timer = (page) => page.getByRole("timer").textContent();

async function follow(page, link) {
  await page.goto(link);
  await page.waitForURL(/#play$/);
  await ready(page);
}

scenario("every draft is kept, with its own undo, even one with only a title and an open line", {}, async (page) => {
  await enterSet(page);
  for (const [i, title] of ["One", "Two", "Three"].entries()) {
    await newDraft(page, "Square", 3 + i, 2);
    await retitle(page, title);
    await endGesture(page);
    await pick(page, i ? "Clues" : "Loop");
    if (i) await type(page, String(i));
    else await drag(page, dots(0, 1, 2));
  }
  await type(page, "z z z z z z 3");
  await reload(page);
  assert.deepEqual(await listed(page), ["One: 0 clues, 2 lines", "Two: 1 clue", "Untitled draft: 1 clue"]);
  await reopen(page, "Two");
  await type(page, "z");
  await reload(page);
  assert.equal(await clues(page), "........");
  await type(page, "y");
  assert.equal(await clues(page), "1.......");
});

scenario("a draft comes back from Play with its loop, and the other draft stays", {}, async (page) => {
  await enterSet(page);
  await openDraft(page, { title: "Other", clues: ["3.2"] });
  await openDraft(page, { title: "Looped", clues: ["...", "..."] });
  await pick(page, "Shade");
  await drag(page, faces(0, 1));
  await report(page);
  const loop = await lines(page);
  await press(page, "Play this draft");
  await page.locator(".tab-play board-view").waitFor();
  await ready(page);
  await fromMenu(page, "Edit in Set");
  await page.locator(".tab-set board-view").waitFor();
  await report(page);
  assert.deepEqual(await lines(page), loop);
  assert.deepEqual(await listed(page), ["Looped: 6 clues, 6 lines", "Looped: Not begun", "Other: 2 clues"]);
});

scenario("after a reload, Undo brings back clues that were erased or fitted to a loop", {}, async (page) => {
  await enterSet(page);
  await openDraft(page, "331\n110\n0..");
  await pick(page, "Shade");
  await click(page, faces(8));
  await report(page);
  await press(page, "Fit the clues to it");
  await choose(page, "Erase every clue");
  await reload(page);
  assert.equal(await clues(page), ".........");
  await type(page, "z z");
  assert.equal(await clues(page), "3311100..");
});

scenario("saved work waits, untouched, for an engine that does not answer", FOR_SITE, async (page) => {
  await wireEngine(page);
  await play(page, GATE);
  await click(page, [[4, 5]]);
  await goTo(page, "Set");
  await openDraft(page, { title: "Sketch", clues: ["3.2"] });
  await setEngine(page, "down");
  await page.reload();
  await tab(page).getByText("The draft could not be opened").waitFor();
  await goTo(page, "Play");
  await says(page, "The game could not be opened");
  assert.match(`${await listed(page)}`, /^Gate: 0 of 1 clue · 0:\d\d,Sketch: 2 clues,Square 7×7: Not begun$/);
  await setEngine(page, "up");
  await press(page, "Try again");
  await ready(page);
  assert.deepEqual(await lines(page), ["4-5"]);
  await goTo(page, "Set");
  assert.equal(await clues(page), "3.2");
});

scenario("a progress link never replaces later progress, a win, or another game of its puzzle", {}, async (page) => {
  await play(page, GATE);
  await drag(page, dots(4, 5, 9));
  const link = await progressLink(page);
  await visit({}, async (friend) => {
    await follow(friend, link);
    await click(friend, [[9, 10]]);
    await follow(friend, link);
    assert.deepEqual(await lines(friend), ["4-5", "5-9", "9-10"]);
    await drag(friend, dots(...SMALL_LOOP.slice(3)));
    await follow(friend, link);
    await says(friend, "from marks that came with the puzzle");
  });
  await visit({}, async (other) => {
    await play(other, GATE);
    await click(other, [[12, 13]]);
    await follow(other, link);
    assert.deepEqual(await lines(other), ["4-5", "5-9"]);
    await openList(other);
    await row(other, "Gate").last().click();
    await other.locator("dialog").waitFor({ state: "detached" });
    await loaded(other);
    assert.deepEqual(await lines(other), ["12-13"]);
  });
});

scenario("a game that was rewound to its start is kept, with its redo", {}, async (page) => {
  await play(page, GATE);
  await click(page, [[0, 1]]);
  await drag(page, dots(4, 5, 9));
  await press(page, "Check");
  await press(page, "Rewind");
  await open(page, "33");
  await reload(page);
  await reopen(page, "Gate");
  await type(page, "y y");
  assert.deepEqual(await lines(page), ["0-1", "4-5", "5-9"]);
});

scenario("a win keeps its time and hints through Start again, Undo and a reload", {}, async (page) => {
  await page.clock.install();
  await play(page, GATE);
  await press(page, "Hint");
  await says(page, "Look at");
  await page.clock.fastForward("05:00");
  await drag(page, dots(...SMALL_LOOP));
  await says(page, "It needed");
  const [time, words] = [await timer(page), await card(page).innerText()];
  assert.match(words, /Solved in 5:\d\d[^]*with 1 hint/);
  await fromMenu(page, "Start again");
  assert.match(await timer(page), /^0:/);
  assert.match((await listed(page))[0], new RegExp(`Gate: 0 of 1 clue · 0:\\d\\d · Solved in ${time} before`));
  await reload(page);
  await press(page, "Undo");
  await says(page, "It needed");
  assert.deepEqual([await timer(page), await card(page).innerText()], [time, words]);
  await press(page, "Redo");
  await drag(page, dots(...SMALL_LOOP));
  await says(page, /^Solved again/);
  await says(page, "without a hint");
});

scenario("a win says if the solve was watched, and a finished loop in a link is no win", {}, async (page) => {
  await play(page, GATE);
  await fromMenu(page, "Watch the solve");
  await press(page, "Dismiss");
  await reload(page);
  await drag(page, dots(...SMALL_LOOP));
  await says(page, "after watching the solve");
  await endGesture(page);
  await card(page).getByRole("button", { name: "Share" }).click();
  await page.getByRole("switch", { name: "Include my lines" }).check();
  await button(page, "Copy").and(page.locator(":enabled")).waitFor();
  const link = await page.getByLabel("Exported puzzle").inputValue();
  await visit({}, async (friend) => {
    await follow(friend, link);
    await says(friend, "This puzzle came solved");
    assert.deepEqual(await listed(friend), ["Gate: Came solved"]);
    await open(friend, GATE);
    assert.deepEqual(await lines(friend), []);
  });
});

scenario("no game is dropped, however many there are", {}, async (page) => {
  const archive = JSON.parse(await fixture("archive-v1.json"));
  const game = archive.entries.find(({ name }) => name === "Again");
  const entries = Array.from({ length: 60 }, (_, i) => ({ ...game, id: `game:${i}:1`, name: `Game ${i}` }));
  await play(page, GATE);
  await openList(page);
  await importAll(page, JSON.stringify({ ...archive, entries }));
  await page.getByText("Imported 60").waitFor();
  await closeList(page);
  await drag(page, dots(...SMALL_LOOP));
  await open(page, "33");
  const other = await secondTab(page);
  await openList(other);
  assert.equal(await rows(other).count(), 63);
  assert.match(await row(other, "Gate").innerText(), /Solved/);
});

scenario("a click on the old board neither marks it nor drops the puzzle that is loading", {}, async (page) => {
  await wireEngine(page);
  await play(page, GATE);
  await setEngine(page, "slow");
  await fromMenu(page, "Today's puzzle");
  await endGesture(page);
  await click(page, [[4, 8]]);
  await page.getByRole("link", { name: "Queens" }).click();
  await setEngine(page, "up");
  await goTo(page, "Play");
  await heading(page, /^Daily/);
  await reopen(page, "Gate");
  assert.deepEqual(await lines(page), []);

  await setEngine(page, "slow");
  await fromMenu(page, "Today's puzzle");
  await press(page, "Cancel");
  await setEngine(page, "up");
  await endGesture(page);
  await click(page, [[4, 8]]);
  assert.deepEqual(await lines(page), ["4-8"]);
});

scenario("renaming a draft in the list is an edit, which Undo and Redo pass through", {}, async (page) => {
  await enterSet(page);
  await retitle(page, "A");
  await type(page, "3");
  await openList(page);
  await rename(page, "A", "Final name");
  await closeList(page);
  await type(page, "z");
  await heading(page, "A");
  await type(page, "z z y y y");
  await heading(page, "Final name");
  assert.match(await clues(page), /^3\./);
});

scenario("Edit in Set returns to the draft that was played, though it has changed since", {}, async (page) => {
  await enterSet(page);
  await openDraft(page, { title: "Looped", clues: ["...", "..."] });
  await pick(page, "Shade");
  await drag(page, faces(0, 1));
  await press(page, "Play this draft");
  await page.locator(".tab-play board-view").waitFor();
  await goTo(page, "Set");
  await click(page, faces(2));
  const loop = await lines(page);
  await openDraft(page, { title: "Other", clues: ["3.2"] });
  await goTo(page, "Play");
  await reload(page);
  await fromMenu(page, "Edit in Set");
  await page.locator(".tab-set board-view").waitFor();
  await report(page);
  assert.deepEqual(await lines(page), loop);
  assert.deepEqual(await listed(page), ["Looped: 6 clues, 8 lines", "Looped: Not begun", "Other: 2 clues"]);
});

scenario("every win is kept and listed, and watching the solve counts against later ones", {}, async (page) => {
  await page.clock.install();
  await play(page, GATE);
  await page.clock.fastForward("05:00");
  await drag(page, dots(...SMALL_LOOP));
  await fromMenu(page, "Watch the solve");
  await press(page, "Dismiss");
  await reload(page);
  await fromMenu(page, "Start again");
  await page.clock.fastForward("02:00");
  await drag(page, dots(...SMALL_LOOP));
  await says(page, "after watching the solve");
  assert.match((await listed(page))[0], /^Gate: Solved again in 2:\d\d · Solved in 5:\d\d before$/);
  await type(page, "z z");
  await says(page, "without a hint");
  await type(page, "z");
  await click(page, [[0, 1]], { button: "right" });
  await reload(page);
  await click(page, [[4, 5]]);
  await endGesture(page);
  assert.match((await listed(page))[0], / · Solved in 5:\d\d before · Solved again in 2:\d\d$/);
});

scenario("an import fills lessons that were only opened, and leaves those that were begun", {}, async (page) => {
  const entries = JSON.parse(await fixture("learn-and-queens-v1.json"));
  async function importLessons(page) {
    await goTo(page, "Play");
    await ready(page);
    await openList(page);
    await importAll(page, JSON.stringify({ takegaki: "archive", version: 1, entries }));
    await list(page)
      .getByText(/Imported/)
      .waitFor();
    await closeList(page);
    await goTo(page, "Learn");
    await reload(page);
  }
  async function openLesson(page) {
    await page.goto("./#learn");
    await ready(page);
    await press(page, "Skip");
    await heading(page, "Cross out what cannot be");
    await loaded(page);
  }
  await openLesson(page);
  await importLessons(page);
  assert.deepEqual(await lines(page), ["4-5"]);
  await button(page, "Numbers count lines, done").waitFor();
  await visit({}, async (other) => {
    await openLesson(other);
    await click(other, [[12, 13]]);
    await importLessons(other);
    assert.deepEqual(await lines(other), ["12-13"]);
  });
});

scenario("neither Hint nor a visit to another tab drops the lesson that is loading", {}, async (page) => {
  await wireEngine(page);
  await page.goto("./#learn");
  await ready(page);
  const hint = await button(page, "Hint").boundingBox();
  await setEngine(page, "slow");
  await press(page, "Supposition");
  await page.mouse.click(hint.x + 9, hint.y + 9);
  await goTo(page, "Queens");
  await setEngine(page, "up");
  await goTo(page, "Learn");
  await heading(page, "Supposition");
});
