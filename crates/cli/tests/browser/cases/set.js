import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { audit } from "../axe.js";
import { PHONE, SITE } from "../harness.js";
import { board, button, click, command, dots, drag, pointsOf, press, ready, shown, tab, tap } from "../player.js";
import { enterSet, exported, faces, choose, newDraft, openDraft, pick, report } from "../setter.js";
import { scenario } from "../suite.js";

const clues = async (page) => (await report(page), (await shown(page)).clues.map((clue) => clue ?? ".").join(""));
const named = (edges) => edges.map((ends) => ends.join("-")).sort();
const type = async (page, keys) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
};
const SAVED = "takegaki.draft";

scenario("clues are typed until the draft is unique, and each finding is the command's", {}, async (page) => {
  await enterSet(page);
  await newDraft(page, "Square", 3, 3);
  await report(page);
  await click(page, faces(0));
  await type(page, "3");
  assert.match(await report(page), /Several solutions/);
  const loose = command(["analyze", "-"], await exported(page, "json"));
  assert.deepEqual((await shown(page)).lines, named(loose.forced_lines));
  assert.deepEqual((await shown(page)).crosses, named(loose.forced_crosses));
  assert.equal(await page.locator(".ghost-clue.tone-suggested").count(), loose.suggested_clues.length);
  await audit(page);

  await click(page, faces(1));
  await type(page, "0");
  assert.match(await report(page), /No solution[^]*2 ringed clues conflict/);
  assert.deepEqual((await shown(page)).wrongClues, [0, 1]);
  await type(page, "Backspace 7");
  await page.getByText("This cell has only 4 sides.").waitFor();

  await type(page, "3 ArrowRight 1 ArrowDown 0 ArrowLeft 1 ArrowLeft 1 ArrowDown 0");
  assert.equal(await clues(page), "3311100..");
  assert.match(await report(page), /One solution\s+Easy[^]*clues are spare/);
  assert.deepEqual((await shown(page)).lines, ["0-1", "0-4", "1-2", "2-6", "4-5", "5-6"]);
  await audit(page);

  await press(page, "Thin out");
  assert.match(await report(page), /One solution[^]*Every clue is needed/);
  assert.deepEqual(command(["analyze", "-"], await exported(page, "json")).spare_clues, []);
  await type(page, "z");
  assert.equal(await clues(page), "3311100..");
});

scenario(
  "a drawn loop fills in its clues, and the suggested ones lead back to it",
  { colorScheme: "dark" },
  async (page) => {
    await enterSet(page);
    await newDraft(page, "Square", 3, 3);
    await pick(page, "Loop");
    await drag(page, dots(0, 1, 2, 6, 7, 11, 10, 9, 8));
    assert.match(await report(page), /not closed yet/);
    await click(page, [
      [4, 8],
      [0, 4],
    ]);
    assert.equal(await clues(page), "222213111");
    await audit(page);

    await pick(page, "Shade");
    await click(page, faces(6));
    assert.equal(await clues(page), "222113321");
    assert.deepEqual((await shown(page)).inside, [0, 1, 3, 4, 5, 6]);
    const loop = (await shown(page)).lines;

    await pick(page, "Clues");
    await click(page, faces(0, 1, 2, 3, 4, 5, 7, 8));
    assert.equal(await clues(page), "......3..");
    assert.match(await report(page), /Several solutions[^]*leave only your loop/);
    await page.getByRole("button", { name: /^Add/ }).click();
    assert.match(await report(page), /One solution/);
    assert.deepEqual((await shown(page)).lines, loop);
  },
);

scenario("Thin out is offered under every tool, and keeps the drawn loop", {}, async (page) => {
  await enterSet(page);
  await newDraft(page, "Square", 3, 3);
  await pick(page, "Shade");
  await drag(page, faces(0, 1, 4, 5));
  const full = await clues(page);
  const loop = (await shown(page)).lines;
  for (const tool of ["Shade", "Loop", "Clues"]) {
    await pick(page, tool);
    await press(page, "Thin out");
    assert.match(await report(page), /One solution/);
    assert.match(await clues(page), /\./);
    assert.deepEqual((await shown(page)).lines, loop);
    await press(page, "Undo");
    assert.equal(await clues(page), full);
  }
});

scenario("by touch on Penrose tiles, suggested clues make a draft that can be played", PHONE, async (page) => {
  await enterSet(page);
  await newDraft(page, "Penrose rhombs", 5, 5);
  await report(page);
  await tap(page, faces(7));
  await button(page, "3").tap();
  assert.equal((await clues(page))[7], "3");
  await page.getByRole("button", { name: /^Add/ }).tap();
  assert.match(await report(page), /One solution/);
  await audit(page);
  assert.equal(command(["solve", await exported(page, "link")]).verdict, "unique");
  const set = (await shown(page)).clues;
  await press(page, "Play this draft");
  await page.locator(".tab-play board-view").waitFor();
  await ready(page);
  assert.deepEqual((await shown(page)).clues, set);
});

scenario("the cursor stands inside its cell, and a key drops the hover", {}, async (page) => {
  await enterSet(page);
  await click(page, faces(0));
  const hover = board(page).locator(".tone-hover");
  const [here, topLeft, bottomRight] = await pointsOf(page, [{ face: 0 }, ...dots(1, 10)]);
  await page.mouse.move(here.x + 2, here.y);
  assert.equal(await hover.count(), 1);
  await type(page, "ArrowRight");
  assert.equal(await hover.count(), 0);
  const box = await board(page)
    .locator("canvas ~ svg .tone-cursor")
    .evaluate((it) => it.getBoundingClientRect().toJSON());
  const gaps = [box.left - topLeft.x, box.top - topLeft.y, bottomRight.x - box.right, bottomRight.y - box.bottom];
  assert.ok(Math.min(...gaps) > 8, `${gaps}`);
});

scenario("a symmetry keeps the places of the clues in its pattern", {}, async (page) => {
  await enterSet(page);
  await newDraft(page, "Square", 4, 4);
  await page.getByLabel("Symmetry").selectOption("rot90");
  await click(page, faces(1));
  await type(page, "2");
  assert.equal(await clues(page), ".2.....??.....?.");
  await click(page, faces(7), { button: "right" });
  assert.equal(await clues(page), ".".repeat(16));

  await page.getByLabel("Symmetry").selectOption("rot180");
  await click(page, faces(0));
  await type(page, "3");
  await report(page);
  await page.getByRole("button", { name: /^Add/ }).click();
  assert.match(await report(page), /One solution/);
  const pattern = (await clues(page)).replace(/\d/g, "#");
  assert.match(pattern, /^[#.]+$/);
  assert.equal(pattern, [...pattern].reverse().join(""));
});

scenario("two digits make one clue in a cell with the sides for it", {}, async (page) => {
  await enterSet(page);
  await newDraft(page, "Hats", 3, 3);
  // One clock for both keys, however slow the machine.
  await click(page, faces(0));
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const key of "12") await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, timestamp });
  await report(page);
  assert.equal((await shown(page)).clues[0], 12);
});

scenario("the draft survives a reload, with a title that stays text", {}, async (page) => {
  const title = '<img src=x onerror="alert(1)">';
  await enterSet(page);
  await openDraft(page, "3.2\n..#");
  await choose(page, "Title and author");
  await page.getByRole("textbox", { name: "Title" }).fill(title);
  await type(page, "Enter");
  await tab(page).getByRole("heading", { name: title }).waitFor();
  await click(page, faces(4));
  await type(page, "1");
  await page.reload();
  await ready(page);
  assert.equal(await clues(page), "3.2.1");
  assert.equal(await tab(page).locator("h2").innerText(), title);
  assert.deepEqual(JSON.parse(await exported(page, "json")).clues, ["3.2", ".1#"]);
});

scenario("after a reload, Undo brings back the draft that was replaced, and loses neither", {}, async (page) => {
  await enterSet(page);
  await openDraft(page, "3.2");
  await openDraft(page, "33\n11");
  for (const [present, other] of [
    ["3311", "3.2"],
    ["3.2", "3311"],
  ]) {
    await page.reload();
    await ready(page);
    assert.equal(await clues(page), present);
    await press(page, "Undo");
    assert.equal(await clues(page), other);
  }
});

scenario("a draft of version 1 opens, and one that cannot be read is kept", {}, async (page) => {
  const fixture = await readFile(new URL("../fixtures/draft-v1.json", import.meta.url), "utf8");
  const restore = async (text) => {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVED, text]);
    await page.reload();
    await ready(page);
  };
  await enterSet(page);
  await restore(fixture);
  assert.equal(await clues(page), "3.?..");
  assert.match(await tab(page).locator(".titlebar").innerText(), /Gate[^]*by Ada/);
  await pick(page, "Loop");
  await report(page);
  assert.deepEqual((await shown(page)).lines, ["0-1", "0-4"]);

  const saved = JSON.parse(fixture);
  const bad = [
    { ...saved, version: 2 },
    { ...saved, puzzle: { clues: ["9"] } },
  ].map((it) => JSON.stringify(it));
  for (const text of [...bad, fixture.slice(0, 30)]) {
    await restore(text);
    await page.getByText(/set aside/).waitFor();
    await click(page, faces(0));
    await type(page, "2");
    assert.ok((await page.evaluate(() => Object.values(localStorage))).includes(text));
  }
});

scenario("a second page follows the draft, even if its replies come out of order", {}, async (page) => {
  await enterSet(page);
  await openDraft(page, "...");
  const other = await page.context().newPage();
  await enterSet(other);
  // Only the server's replies can be held back; on the static site they come as they will.
  let overtake;
  const overtaken = new Promise((resolve) => (overtake = resolve));
  await other.route("**/engine", async (route) => {
    if (route.request().postDataJSON().open?.puzzle.clues[0] === "3..") await overtaken;
    await route.continue();
  });
  await click(page, faces(0));
  await type(page, "3");
  await report(page);
  await type(page, "ArrowRight 2");
  await tab(other).getByText("2 clues").waitFor();
  overtake();
  await other.waitForTimeout(500);
  assert.equal(await clues(other), "32.");
});

scenario("slow analysis can be stopped, and the next edit cancels it", {}, async (page) => {
  await enterSet(page);
  // Scattered 2s get their verdict at once, but are slow to make unique.
  await openDraft(
    page,
    ["...", ".2.", "..."]
      .map((row) => `${row.repeat(33)}\n`)
      .join("")
      .repeat(33),
  );
  await tab(page).getByText("Several solutions").waitFor();
  await press(page, "Stop");
  assert.match(await report(page), /Several solutions/);
  // More runs than the server or the workers take at once, so each must really have ended.
  for (let i = 0; i < 9; i++) {
    await press(page, "Analyse");
    await tab(page).getByText("Several solutions").waitFor();
    await press(page, "Stop");
  }
  await press(page, "Analyse");
  await openDraft(page, "33\n11");
  assert.match(await report(page), /One solution/);
  assert.equal(await tab(page).locator(".problem").count(), 0);
  assert.equal(await clues(page), "3311");
});

// Only the server's replies can be held back.
scenario(
  "Thin out counts down, and Stop keeps and analyses what it has done",
  { skip: Boolean(SITE) },
  async (page) => {
    await enterSet(page);
    await openDraft(page, "331\n110\n0..");
    await report(page);
    let [solves, hold] = [0];
    const held = new Promise((resolve) => (hold = resolve));
    await page.route("**/engine", (route) =>
      route.request().postDataJSON().solve && ++solves === 2 ? hold() : route.continue(),
    );
    await press(page, "Thin out");
    await held;
    await tab(page).getByText("6 of 7 clues left").waitFor();
    assert.equal(await button(page, "Thin out").count(), 0);
    await press(page, "Stop");
    assert.match(await report(page), /One solution[^]*spare[^]*Thin out/);
    assert.doesNotMatch(await report(page), /clues left|Analyse/);
    const thinner = await clues(page);
    assert.equal(thinner.match(/\d/g).length, 6);
    await page.reload();
    await ready(page);
    assert.equal(await clues(page), thinner);
    assert.match(await report(page), /One solution/);
  },
);

scenario("a draft is exported in every format and as each picture", {}, async (page) => {
  await enterSet(page);
  await openDraft(page, "331\n110\n0..");
  for (const format of ["link", "puzzlink", "penpa", "loopy", "text", "json", "pzprv3", "kanpen"])
    assert.equal(command(["solve", "-"], await exported(page, format)).loop.length, 6, format);
  await press(page, "Export");
  for (const [kind, start] of [
    ["SVG", "<svg"],
    ["PNG", "\x89PNG"],
    ["PDF", "%PDF"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, kind)]);
    assert.equal((await readFile(await download.path(), "latin1")).slice(0, 4), start);
  }
});
