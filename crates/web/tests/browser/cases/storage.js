// The store: its list, its file, two tabs, and a browser that will not keep things.

import assert from "node:assert/strict";
import { audit } from "../axe.js";
import { PHONE } from "../harness.js";
import { closeList, exportAll, fixture, fromRow, goTo, heading, importAll, list, listed, openList } from "../saving.js";
import { reload, rename, reopen, row, rows, secondTab } from "../saving.js";
import {
  SMALL,
  board,
  button,
  click,
  open,
  play,
  pointsOf,
  press,
  ready,
  endGesture,
  says,
  shown,
  tap,
} from "../player.js";
import { clues, enterSet, faces, openDraft, retitle, type } from "../setter.js";
import { FOR_SITE, scenario, visit } from "../suite.js";

const titled = (title, clues = SMALL) => ({ title, clues: clues.split("\n") });
const lines = async (page) => (await shown(page)).lines;
const hasLines = (page, count) =>
  page.waitForFunction(
    (count) => document.querySelector("board-view").picture.edges.filter((mark) => mark === 1).length === count,
    count,
  );
const untimed = (texts) => texts.map((text) => text.replace(/ · \d+:\d\d/, ""));
const notice = (page) => page.getByRole("complementary", { name: "Storage" }).getByRole("button");

scenario("a reload straight after a move keeps the marks, undo, redo and the settings", FOR_SITE, async (page) => {
  await play(page, SMALL);
  await press(page, "Switch between light and dark");
  await page.getByRole("switch", { name: "Auto-cross" }).uncheck();
  await click(page, [[0, 4]], { button: "right" });
  await click(page, [
    [4, 5],
    [5, 9],
  ]);
  await page.keyboard.press("z");
  await reload(page);
  assert.deepEqual([await lines(page), (await shown(page)).crosses, (await shown(page)).faint], [["4-5"], ["0-4"], []]);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await press(page, "Redo");
  await reload(page);
  assert.deepEqual(await lines(page), ["4-5", "5-9"]);
  await type(page, "z z");
  assert.deepEqual(await lines(page), []);
});

scenario("the list shows games and drafts, to rename, copy, delete, restore and erase", {}, async (page) => {
  await play(page, titled("Gate"));
  await click(page, [[4, 5]]);
  await goTo(page, "Set");
  await openDraft(page, titled("Sketch", "3.2"));
  await openList(page);
  assert.match(await row(page, "Gate").innerText(), /0 of 1 clue · 0:\d\d\nGame · Square 3×3.*\n.*20\d\d/);
  assert.match(await row(page, "Sketch").innerText(), /2 clues\nDraft · Square 3×1/);
  assert.deepEqual(await row(page, "Sketch").locator(".thumbnail text").allTextContents(), ["3", "2"]);
  assert.match(await row(page, "Gate").locator(".thumbnail .lines").getAttribute("d"), /^M[^M]+L[^M]+$/);
  await audit(page);
  await rename(page, "Sketch", "<b>Fence</b>");
  await rename(page, "Gate", "Mine");
  await fromRow(page, "Mine", "Copy");
  await row(page, "Mine (copy)").waitFor();
  await fromRow(page, "Mine", "Delete");
  await endGesture(page);
  await list(page).getByRole("button", { name: "Undo" }).click();
  await row(page, "Mine").waitFor();
  await closeList(page);
  await heading(page, "<b>Fence</b>");

  await reopen(page, "Mine (copy)");
  await click(page, [[5, 9]]);
  await reopen(page, "Mine");
  assert.deepEqual(await lines(page), ["4-5"]);
  await openList(page);
  for (const name of ["Mine", "<b>Fence</b>"]) await fromRow(page, name, "Delete");
  await closeList(page);
  await heading(page, "Mine (copy)");
  await reload(page);
  assert.deepEqual(await lines(page), ["4-5", "5-9"]);

  await openList(page);
  await page.getByText("Deleted (2)").click();
  await audit(page);
  await list(page).locator(".deleted", { hasText: "Fence" }).getByRole("button", { name: "Restore" }).click();
  await page.getByText("Deleted (1)").waitFor();
  await press(page, "Erase for good");
  await press(page, "Erase");
  await page.getByText("Deleted (1)").waitFor({ state: "hidden" });
  const { entries } = JSON.parse(await exportAll(page));
  assert.deepEqual(
    entries.flatMap(({ name, puzzle }) => name ?? puzzle?.title ?? []),
    ["<b>Fence</b>", "Mine (copy)"],
  );
});

scenario("a double-click on a row opens it, and marks nothing", {}, async (page) => {
  await play(page, titled("Gate"));
  await open(page, titled("Other", "33"));
  await openList(page);
  const { x, y, height } = await row(page, "Gate").boundingBox();
  await page.mouse.move(x + 30, y + height / 2);
  await page.mouse.down();
  await page.mouse.up();
  await heading(page, "Gate");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.deepEqual(await lines(page), []);
  await endGesture(page);
  await page.mouse.click(x + 30, y + height / 2);
  assert.equal((await lines(page)).length, 1);
});

scenario("an export opens whole in another browser, and an import never replaces later work", {}, async (page) => {
  await play(page, titled("Gate"));
  await press(page, "Switch between light and dark");
  await click(page, [[4, 5]]);
  await openList(page);
  const early = await exportAll(page);
  await closeList(page);
  await click(page, [[5, 9]]);
  let apart;
  await visit({}, async (other) => {
    await enterSet(other);
    await openList(other);
    await importAll(other, early);
    await other.getByText("Imported 2 games and drafts.").waitFor();
    assert.equal(await other.locator("html").getAttribute("data-theme"), "dark");
    await closeList(other);
    await reopen(other, "Gate");
    await click(other, [[12, 13]]);
    await openList(other);
    apart = await exportAll(other);
  });

  await openList(page);
  for (const [text, outcome] of [
    [early, "Imported 0 games and drafts. 2 were here already."],
    [apart, "Imported 1 game or draft. 1 was here already."],
    [apart, "Imported 0 games and drafts. 2 were here already."],
    [early.slice(0, 300), "cut short"],
    [early.replace('"version":1', '"version":2'), "newer version"],
  ]) {
    await importAll(page, text);
    await page.getByText(outcome).waitFor();
  }
  await row(page, "Gate").first().click();
  await hasLines(page, 2);
  const both = [];
  for (const index of [0, 1]) {
    await openList(page);
    await row(page, "Gate").nth(index).getByText("Gate").click();
    await list(page).waitFor({ state: "detached" });
    await ready(page);
    both.push(await lines(page));
  }
  assert.deepEqual(both.sort(), [
    ["12-13", "4-5"],
    ["4-5", "5-9"],
  ]);
});

scenario("damaged and newer entries in a file are kept, and do not hinder the rest", {}, async (page) => {
  const archive = JSON.parse(await fixture("archive-v1.json"));
  const game = archive.entries.find(({ name }) => name === "Again");
  const odd = [
    null,
    { ...game, id: "game:a:1", name: "Newer", version: 3 },
    { ...game, id: "game:a:2", name: "Torn", puzzle: { cols: 2, clues: [1] } },
    { ...game, id: "game:a:3", name: "Misfit", marks: { "4-15": 1 } },
  ];
  await play(page, "33");
  await openList(page);
  await importAll(page, JSON.stringify({ ...archive, entries: [...odd, game] }));
  await row(page, "Newer").getByText("From a newer version").waitFor();
  await row(page, "Torn").getByText("Cannot be read").waitFor();
  await row(page, "Misfit").click();
  await says(page, "do not fit the board");
  await reopen(page, "Again");
  await openList(page);
  const { entries } = JSON.parse(await exportAll(page));
  assert.deepEqual(
    entries.filter(({ id }) => id.startsWith("game:a:")),
    odd.slice(1),
  );
});

scenario("two tabs with one game follow each other, and each reloads its own", {}, async (page) => {
  await play(page, SMALL);
  const other = await secondTab(page);
  await click(page, [[4, 5]]);
  await hasLines(other, 1);
  await click(other, [[5, 9]]);
  await open(other, "33");
  await reload(page);
  assert.deepEqual(await lines(page), ["4-5", "5-9"]);
  await press(page, "Undo");
  assert.deepEqual(await lines(page), ["4-5"]);
  await reload(other);
  await heading(other, "Square 2×1");
});

scenario("two tabs hold two drafts, and neither undoes the other's settings", {}, async (page) => {
  await enterSet(page);
  await openDraft(page, titled("One", "..."));
  const other = await secondTab(page, "./#set");
  await heading(other, "One");
  await openDraft(other, titled("Two", "...."));
  await type(page, "1");
  await type(other, "2");
  await press(page, "Switch between light and dark");
  await press(other, "Settings");
  await other.getByRole("switch", { name: "Show the timer" }).uncheck();
  for (const each of [page, other]) await reload(each);
  assert.deepEqual([await clues(page), await clues(other)], ["1..", "2..."]);
  await press(page, "Settings");
  assert.ok(await page.getByRole("radio", { name: "Dark" }).isChecked());
  assert.ok(!(await page.getByRole("switch", { name: "Show the timer" }).isChecked()));
});

scenario("when two tabs edit one draft unaware of each other, both versions are kept", {}, async (page) => {
  await page.context().addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await enterSet(page);
  await openDraft(page, "...");
  const other = await secondTab(page, "./#set");
  await type(page, "1");
  await retitle(page, "First");
  await type(other, "2 ArrowRight 3");
  await other.getByText("Both versions are in Your games and drafts").waitFor();
  for (const each of [page, other]) await reload(each);
  assert.deepEqual([await clues(page), await clues(other)], ["1..", "23."]);
  assert.deepEqual(await listed(page), ["First: 1 clue", "Untitled draft: 2 clues"]);
});

scenario("the page asks to keep its storage, and warns while work has no backup", {}, async (page) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(localStorage.agrees);
  });
  await play(page, SMALL);
  assert.equal(await notice(page).count(), 0);
  await click(page, [[4, 5]]);
  await notice(page).getByText("may erase your work").waitFor();
  await reload(page);
  await audit(page);
  await notice(page).click();
  await list(page).getByText("after a week").waitFor();
  await exportAll(page);
  await closeList(page);
  await reload(page);
  assert.equal(await notice(page).count(), 0);
  await click(page, [[5, 9]]);
  await notice(page).waitFor();

  await page.evaluate(() => (localStorage.agrees = true));
  await reload(page);
  await click(page, [[9, 10]]);
  await notice(page).waitFor({ state: "detached" });
});

scenario("on a phone the warning does not move the board in mid-game", PHONE, async (page) => {
  await play(page, SMALL);
  await endGesture(page);
  const before = [await board(page).boundingBox(), await pointsOf(page, faces(4))];
  await tap(page, [[4, 5]]);
  await page.getByRole("status").getByText("may erase your work").waitFor();
  assert.deepEqual([await board(page).boundingBox(), await pointsOf(page, faces(4))], before);
  await reload(page);
  await notice(page).tap();
  await button(page, "Export all").waitFor();
});

scenario("full storage is reported until there is room, and nothing is lost meanwhile", {}, async (page) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (entry) {
      if (localStorage.isFull) throw new DOMException("", "QuotaExceededError");
      return put.call(this, entry);
    };
  });
  await play(page, titled("Gate"));
  await page.evaluate(() => (localStorage.isFull = true));
  await click(page, [[4, 5]]);
  await notice(page).getByText("Storage is full").waitFor();
  await open(page, titled("Later", "33"));
  await click(page, [[0, 1]]);
  await notice(page).click();
  const { entries } = JSON.parse(await exportAll(page));
  assert.deepEqual(entries.find(({ puzzle }) => puzzle?.title === "Later").marks, { "0-1": 1 });
  assert.equal(await rows(page).count(), 3);

  const asked = [];
  page.on("dialog", (dialog) => (asked.push(dialog.type()), dialog.accept()));
  await reload(page);
  assert.deepEqual([asked, await lines(page)], [["beforeunload"], ["0-1"]]);
  await notice(page).getByText("Storage is full").waitFor();
  await page.evaluate(() => delete localStorage.isFull);
  await page.getByText("Storage is full").waitFor({ state: "detached" });
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  assert.deepEqual(untimed(await listed(page)), ["Gate: 0 of 1 clue", "Later: 0 of 2 clues", "Square 7×7: Not begun"]);
});

scenario("with no storage at all, the page works, says so, and can export", {}, async (page) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
  });
  await play(page, titled("Gate"));
  await click(page, [[4, 5]]);
  await open(page, "33");
  await reopen(page, "Gate");
  assert.deepEqual(await lines(page), ["4-5"]);
  await notice(page).getByText("not saving your work").click();
  assert.match(await exportAll(page), /"4-5":1/);
});
