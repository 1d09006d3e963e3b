import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT, SITE, servePlay } from "../harness.js";
import { SMALL, button, click, fromMenu, open, play, press, ready, says, shown, tab } from "../player.js";
import { around, command, drag } from "../player.js";
import { FOR_SITE, scenario, visit } from "../suite.js";
import { test } from "node:test";

const title = (page, name) => tab(page).getByRole("heading", { name, exact: true }).waitFor();
const MARKUP = `<img src=x onerror="document.title='run'"><b>Bold</b> & co`;

async function exported(page, format) {
  await page.getByLabel("Format").selectOption(format);
  await page.locator("dialog button:enabled", { hasText: "Copy" }).waitFor();
  return page.getByLabel("Exported puzzle").inputValue();
}

scenario("a new game has the tiling, size and level chosen", FOR_SITE, async (page) => {
  await page.goto("./");
  await title(page, "Square 7×7");
  await press(page, "New game");
  await page.getByRole("radio", { name: "Cairo" }).check();
  await page.getByRole("radio", { name: "5×5" }).check();
  await page.getByRole("radio", { name: "Medium" }).check();
  await page.getByLabel("Width").fill("0");
  await press(page, "Start");
  await page.getByLabel("Width").fill("6");
  await press(page, "Start");
  await title(page, "Cairo 6×5");
  await tab(page).getByText("Medium").waitFor();
});

scenario("a board keeps its tiling through a link and a file, and Play another stays on it", {}, async (page) => {
  await play(page, command(["generate", "--tiling", "cairo", "--size", "6x5", "--level", "easy", "--seed", "1"]));
  await title(page, "Cairo 6×5");
  await press(page, "Share");
  const { loop } = command(["solve", "-"], await exported(page, "json"));
  const link = await exported(page, "link");
  await visit({}, async (other) => {
    await other.goto(link);
    await title(other, "Cairo 6×5");
    await ready(other);
    await drag(other, around(loop));
    await press(other, "Play another");
    await says(other, "Draw one loop");
    await ready(other);
    await title(other, "Cairo 6×5");
    assert.deepEqual((await shown(other)).lines, []);
  });
});

scenario("slow work can be stopped, and the page still answers", FOR_SITE, async (page) => {
  await play(page, SMALL);
  await press(page, "New game");
  await page.getByRole("radio", { name: "Hats" }).check();
  await page.getByRole("radio", { name: "Expert" }).check();
  for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("60");
  await press(page, "Start");
  await press(page, "Stop");
  await button(page, "Today's puzzle").waitFor();
  await press(page, "Close");
  await press(page, "Hint");
  await says(page, "Look at the 3");
});

test("the daily puzzle follows the player's own date", async () => {
  const seen = [];
  for (const [timezoneId, time] of [
    ["Asia/Tokyo", "2029-12-30T20:00Z"],
    ["America/Lima", "2030-01-01T02:00Z"],
  ]) {
    await visit({ timezoneId }, async (page) => {
      await page.clock.setFixedTime(time);
      await play(page, SMALL);
      await fromMenu(page, "Today's puzzle");
      await tab(page).getByRole("heading", { name: /2029/ }).waitFor();
      seen.push([await tab(page).getByRole("heading", { level: 2 }).textContent(), (await shown(page)).clues]);
    });
  }
  assert.deepEqual(seen[0], seen[1]);
  assert.match(seen[0][0], /31/);
});

scenario(
  "a bad paste or link says what is wrong, and costs nothing",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (page) => {
    await play(page, SMALL);
    await click(page, [[4, 5]]);
    await page.evaluate(() => navigator.clipboard.writeText("3.2\n.7.\n..1"));
    await page.keyboard.press("Control+v");
    await page
      .getByRole("alert")
      .getByText(/line 2, column 2.*7/i)
      .waitFor();
    await page.keyboard.press("Escape");
    await page.goto("./#takegaki=@@@");
    await page.getByText("The link could not be opened").waitFor();
    assert.deepEqual((await shown(page)).lines, ["4-5"]);

    await page.evaluate(() => navigator.clipboard.writeText("https://puzz.link/p?slither/3/3/806cg"));
    await page.keyboard.press("Control+v");
    await page.waitForFunction(() => document.querySelector("board-view").picture.clues[0] === 3);
  },
);

scenario("a file is opened, and one of several puzzles is asked for", FOR_SITE, async (page) => {
  await play(page, SMALL);
  const choose = async (files) => {
    await press(page, "Open");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a file")]);
    await chooser.setFiles(files);
  };
  await choose(join(ROOT, "examples/puzzles/small.txt"));
  await title(page, "Garden gate");
  await choose({
    name: "two.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeffOne\r\n.0.\r\n.3.\r\n...\r\n\r\nTwo\r\n3.3\r\n.2.\r\n", "utf16le"),
  });
  await page.getByLabel("There are 2 puzzles").fill("2");
  await page.keyboard.press("Enter");
  await title(page, "Two");
});

scenario("a link holds the puzzle, its marks and a title with markup, which stays text", FOR_SITE, async (page) => {
  await play(page, { title: MARKUP, author: MARKUP, clues: SMALL.split("\n") });
  await click(page, [[4, 5]]);
  await press(page, "Share");
  await page.getByRole("switch", { name: "Include my lines" }).check();
  const link = await exported(page, "link");
  assert.match(await exported(page, "puzzlink"), /^https:\/\/puzz\.link\/p\?slither\/3\/3\//);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SVG")]);
  assert.match(download.suggestedFilename(), /^[\w-]+\.svg$/);
  assert.match(await readFile(await download.path(), "utf8"), /^<svg(?!.*<img)/s);

  await visit({}, async (other) => {
    await other.goto(link);
    await title(other, MARKUP);
    assert.deepEqual((await shown(other)).lines, ["4-5"]);
    await click(other, [[5, 9]]);
    await other.reload();
    await title(other, MARKUP);
    assert.deepEqual((await shown(other)).lines, ["4-5", "5-9"]);
    await fromMenu(other, "Your games");
    await other.getByRole("dialog").getByText(MARKUP).waitFor();
    assert.deepEqual([await other.title(), await other.locator("img").count()], ["takegaki", 1]);
  });
});

test("the command's puzzle is opened, but a reload stays with the game in hand", { skip: !!SITE }, async (t) => {
  const { url, stop } = await servePlay("examples/puzzles/small.txt");
  t.after(stop);
  await visit({ baseURL: url }, async (page) => {
    await page.goto("./");
    await title(page, "Garden gate");
    await open(page, SMALL);
    await page.reload();
    await ready(page);
    assert.equal((await shown(page)).clues.length, 9);
  });
});

scenario("a puzzle goes to Set and back", {}, async (page) => {
  await play(page, SMALL);
  await fromMenu(page, "Edit in Set");
  await page.locator(".tab-set:not([hidden])").waitFor();
  await ready(page);
  assert.deepEqual((await shown(page)).clues, [null, 0, null, null, 3, null, null, null, null]);
  await page.goBack();
  await says(page, "Draw one loop");
});
