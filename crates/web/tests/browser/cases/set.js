import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { audit } from "../axe.js";
import { PHONE, SITE } from "../harness.js";
import { board, button, click, command, dots, drag, pointsOf, press, ready, shown, tab, tap } from "../player.js";
import { frame, endGesture } from "../player.js";
import { clues, enterSet, exported, faces, newDraft, openDraft, pick, report, retitle, type } from "../setter.js";
import { FOR_SITE, scenario } from "../suite.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const named = (edges) => edges.map((ends) => ends.join("-")).sort();

scenario("clues are typed until the draft is unique, and each finding is the command's", FOR_SITE, async (page) => {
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

    await pick(page, "Hide");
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
  await retitle(page, title);
  await click(page, faces(4));
  await type(page, "1");
  await page.reload();
  await ready(page);
  assert.equal(await clues(page), "3.2.1");
  assert.equal(await tab(page).locator("h2").innerText(), title);
  assert.deepEqual(JSON.parse(await exported(page, "json")).clues, ["3.2", ".1#"]);
});

scenario("a click only chooses a cell, and the keys still work after the keypad", {}, async (page) => {
  await enterSet(page);
  await openDraft(page, "3..\n...");
  await click(page, faces(0, 1));
  await endGesture(page);
  await click(page, faces(1, 0, 0));
  assert.equal(await clues(page), "3.....");
  await press(page, "2");
  await type(page, "ArrowRight ? ArrowDown Space");
  assert.equal(await clues(page), "2?..0.");
  await press(page, "Undo");
  await type(page, "ArrowRight ?");
  assert.equal(await clues(page), "2?...?");
  assert.equal(await page.locator("dialog").count(), 0);
});

scenario(
  "on a small phone, a tap that zooms chooses its cell, and the keypad writes in sight",
  SMALL_PHONE,
  async (page) => {
    const isInSight = async (face) => {
      const [[{ x, y }], box] = [await pointsOf(page, faces(face)), await board(page).boundingBox()];
      return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
    };
    await enterSet(page);
    await newDraft(page, "Square", 20, 20);
    await endGesture(page);
    await tap(page, faces(315));
    await frame(page);
    assert.ok(!(await isInSight(0)));
    await button(page, "3").tap();
    assert.equal((await clues(page)).indexOf("3"), 315);

    const [{ x, y }] = await pointsOf(page, faces(315));
    await page.mouse.move(x, y);
    await page.mouse.wheel(-2000, 0);
    await frame(page);
    assert.ok(!(await isInSight(315)));
    await endGesture(page);
    await button(page, "2").tap();
    assert.equal((await clues(page)).indexOf("3"), 315);
    assert.ok(await isInSight(315));
    await button(page, "2").tap();
    assert.equal((await clues(page)).indexOf("2"), 315);
  },
);

scenario("a loop changes only clues that fitted it, unless it is asked to", {}, async (page) => {
  await enterSet(page);
  await openDraft(page, "331\n110\n0..");
  await pick(page, "Shade");
  await click(page, faces(8));
  assert.equal(await clues(page), "3311100..");
  assert.match(await report(page), /does not meet your clues/);
  await press(page, "Fit the clues to it");
  assert.equal(await clues(page), "0000010..");
  await click(page, faces(5));
  assert.equal(await clues(page), "0010130..");

  // While the loop is open, the clues still wait to follow it; but not once one has been typed.
  await click(page, faces(0));
  await page.reload();
  await ready(page);
  await pick(page, "Shade");
  await click(page, faces(1, 2));
  assert.equal(await clues(page), "3221220..");
  await click(page, faces(6));
  await type(page, "c 2 s");
  await click(page, faces(3));
  assert.equal(await clues(page), "3221222..");
});

scenario("Loop and Shade show a conflict as Clues does", {}, async (page) => {
  await enterSet(page);
  await openDraft(page, "30.\n...\n...");
  for (const tool of ["Clues", "Loop", "Shade"]) {
    await pick(page, tool);
    assert.match(await report(page), /No solution[^]*2 ringed clues conflict/);
    assert.deepEqual((await shown(page)).wrongClues, [0, 1]);
  }
});

scenario("slow analysis can be stopped, and the next edit cancels it", FOR_SITE, async (page) => {
  await enterSet(page);
  // Columns of 2s get their verdict at once, but are slow to analyse.
  await openDraft(page, `${"2.".repeat(50)}\n`.repeat(100));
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

scenario("a draft is exported in every format and as each picture", FOR_SITE, async (page) => {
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

scenario("Export offers only the formats that hold the board, and names every file apart", {}, async (page) => {
  const names = [];
  async function save(label) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
    names.push(download.suggestedFilename());
  }
  await enterSet(page);
  await newDraft(page, "Hats", 3, 3);
  await press(page, "Export");
  await page.getByLabel("Format").selectOption("json");
  assert.deepEqual(await page.getByLabel("Format").locator("option").allTextContents(), ["Link to this page", "JSON"]);
  await press(page, "Close");

  for (const puzzle of ["331\n110\n0..", "331\n110\n..."]) {
    await openDraft(page, puzzle);
    await press(page, "Export");
    for (const format of ["text", "pzprv3"]) {
      await page.getByLabel("Format").selectOption(format);
      await save("Save");
    }
    await save("SVG");
    await page.getByRole("switch", { name: "Draw the solution" }).check();
    await save("SVG");
    await press(page, "Close");
  }
  assert.equal(new Set(names).size, 8, `${names}`);
  assert.match(names[3], /^square-3x3-\w{4}-solution\.svg$/);
});

scenario("a key first shows a chosen cell that is unmarked or out of view, and then writes", {}, async (page) => {
  await enterSet(page);
  await pick(page, "Loop");
  await press(page, "2");
  assert.match(await clues(page), /^\.+$/);
  await press(page, "2");
  assert.match(await clues(page), /^2\.+$/);

  await newDraft(page, "Square", 20, 20);
  for (const write of [() => press(page, "3"), () => type(page, "1")]) {
    const before = await clues(page);
    await type(page, "+ + +");
    await board(page).hover();
    await page.mouse.wheel(2000, 0);
    await frame(page);
    await write();
    assert.equal(await clues(page), before);
    await write();
    assert.notEqual((await clues(page))[0], before[0]);
  }
});

scenario("a unique draft lists the key steps of its brief, and letters one on the board", {}, async (page) => {
  const file = "examples/puzzles/medium.txt";
  await enterSet(page);
  await openDraft(page, await readFile(new URL(`../../../../../${file}`, import.meta.url), "utf8"));
  await report(page);
  const steps = tab(page).getByRole("region", { name: "Key steps" }).getByRole("button");
  const titles = command(["explain", "--brief", file]).steps.map(({ title }) => title);
  assert.deepEqual(await steps.locator("strong").allTextContents(), titles);
  await steps.first().click();
  const letter = await steps.first().locator(".name").first().textContent();
  await tab(page).locator("[data-lights=brief]").getByText(letter, { exact: true }).waitFor();
});

scenario("one button completes a theme, also on a hexagon, and one undo takes it back", {}, async (page) => {
  await enterSet(page);
  await newDraft(page, "Square", 5, 5);
  await click(page, faces(6));
  await type(page, "3 ArrowRight 0 ArrowRight ?");
  await pick(page, "Loop");
  await drag(page, dots(30, 31, 32));
  const theme = await clues(page);
  await press(page, "Complete");
  await page.getByText(/Completed, with \d+ more clues/).waitFor();
  assert.match(await clues(page), /^.{6}30\d[^?]*$/);
  assert.match(await report(page), /One solution/);
  const { loop } = command(["solve", "-"], await exported(page, "json"));
  assert.ok(["30-31", "31-32"].every((line) => named(loop).includes(line)));
  await type(page, "z");
  assert.equal(await clues(page), theme);

  await press(page, "New draft");
  await page.getByRole("radio", { name: "Triangular", exact: true }).check();
  await page.getByRole("radio", { name: "Hexagon", exact: true }).check();
  await audit(page);
  await press(page, "Start");
  await tab(page).getByText("Triangular hexagon").waitFor();
  await pick(page, "Clues");
  await tab(page).getByLabel("Symmetry").selectOption("rot60");
  await click(page, faces(0));
  await type(page, "1");
  await report(page);
  await press(page, "Complete");
  await tab(page).getByText("One solution").waitFor();
  assert.equal((await clues(page)).replaceAll(".", "").length % 6, 0);
});
