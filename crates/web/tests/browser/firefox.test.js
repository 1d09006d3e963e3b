// The main flows again, in Firefox. Playwright needs its own build of it, so Puppeteer drives the stock one.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { DESKTOP, SITE, findProgram, servePlay, serveSite } from "./harness.js";
import { SMALL, SMALL_LOOP, dots, locatePlaces, readBoard } from "./player.js";

/** Firefox is to reach nothing but the page's server, which is named by its address. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "dom.push.connection.enabled": false,
};
const TAB = ".tab:not([hidden])";
const BOARD = `${TAB} board-view`;

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
  extraPrefsFirefox: { ...OFFLINE, "ui.prefersReducedMotion": 1 },
  defaultViewport: DESKTOP.viewport,
});
after(() => browser.close());
const server = await (SITE ? serveSite() : servePlay());
after(() => server.stop());

/** A new visitor, with empty storage, at a tab. It fails on a console error. */
function flow(name, tab, use) {
  test(`in Firefox, ${name}`, async () => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(60_000);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    try {
      await page.goto(`${server.url}#${tab}`);
      await use(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

const frame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const shown = (page) => page.$eval(BOARD, readBoard);
const closed = (page) => page.waitForFunction(() => !document.querySelector("dialog"));

async function says(page, text) {
  await page.waitForFunction((tab, text) => document.querySelector(tab)?.innerText.includes(text), {}, TAB, text);
  await frame(page);
}

/** Clicks the control that has this name, or whose name starts with it and a comma. */
async function press(page, name) {
  const control = await page.waitForFunction(
    (name) => {
      const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      return [...top.querySelectorAll("button:enabled, a, label")].find(
        (it) => it.offsetWidth && `${it.ariaLabel ?? it.textContent},`.startsWith(`${name},`),
      );
    },
    {},
    name,
  );
  await control.click();
  await frame(page);
}

async function click(page, places, options) {
  for (const { x, y } of await page.$eval(BOARD, locatePlaces, places)) await page.mouse.click(x, y, options);
}

async function drag(page, places) {
  const [first, ...rest] = await page.$eval(BOARD, locatePlaces, places);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

async function playSmall(page) {
  await says(page, "Draw one loop");
  await press(page, "Open");
  await page.type("dialog textarea", SMALL);
  await press(page, "Open");
  await says(page, "3×3");
  await closed(page);
}

flow("a game is marked, checked, hinted, reloaded and won", "play", async (page) => {
  await playSmall(page);
  await click(page, [
    [4, 5],
    [8, 9],
  ]);
  await click(page, [[9, 13]], { button: "right" });
  await press(page, "Check");
  await says(page, "1 mark is wrong");
  await press(page, "Rub out");
  await page.keyboard.press("h");
  await press(page, "Which technique?");
  await press(page, "Hint");
  await says(page, "Mark it for me");
  await page.keyboard.press("h");
  const marks = await shown(page);
  assert.ok(marks.lines.length > 1 && marks.crosses.includes("9-13"));
  await page.keyboard.press("z");

  await page.reload();
  await says(page, "3×3");
  assert.deepEqual((await shown(page)).lines, ["4-5"]);
  await press(page, "Redo");
  assert.deepEqual(await shown(page), marks);
  await press(page, "Undo");
  await drag(page, dots(...SMALL_LOOP.slice(1)));
  await says(page, "with 1 hint");
});

flow("what closes a menu or a dialog does nothing else, and the keys stay with the board", "play", async (page) => {
  await playSmall(page);
  await press(page, "More");
  await click(page, [[4, 5]], { count: 2 });
  await closed(page);
  await press(page, "Settings");
  await click(page, [[4, 8]]);
  await closed(page);
  await press(page, "Settings");
  await page.evaluate(() => history.back());
  await closed(page);
  assert.deepEqual((await shown(page)).lines, []);
  await sleep(550);
  await click(page, [[4, 8]]);
  await press(page, "Shade");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press(" ");
  const { lines, inside } = await shown(page);
  assert.deepEqual([lines, inside.length], [["4-8"], 1]);
});

flow("a lesson and a practice are done, and remembered", "learn", async (page) => {
  await says(page, "Your turn");
  await drag(page, dots(0, 1, 2, 5, 4, 3, 0));
  await says(page, "Next rule");
  await press(page, "Adjacent 3s");
  await says(page, "Start from what is lit");
  await press(page, "Hint");
  await press(page, "Mark it for me");
  await says(page, "That's it");
  await page.reload();
  await says(page, "That's it");
  assert.deepEqual(await page.$$eval(".lessons .done", (all) => all.map((it) => it.textContent)), [
    "Numbers count lines",
    "Adjacent 3s",
  ]);
});

flow("a draft is set, reloaded, played and found in the list", "set", async (page) => {
  await says(page, "Several solutions");
  await click(page, [{ face: 0 }]);
  for (const key of ["3", "ArrowRight", "0"]) await page.keyboard.press(key);
  await says(page, "No solution");
  await page.reload();
  await says(page, "2 clues");
  await press(page, "Undo");
  await press(page, "Play this draft");
  await says(page, "Draw one loop");
  assert.deepEqual((await shown(page)).clues.slice(0, 2), [3, null]);
  await press(page, "More");
  await press(page, "Your games and drafts");
  await page.waitForFunction(() => document.querySelector("dialog[open]")?.innerText.includes("1 clue"));
});

flow("queens are placed and kept, and the recursion backtracks", "queens", async (page) => {
  await press(page, "a8");
  await press(page, "Can it be completed?");
  await says(page, "Yes, it can");
  await page.reload();
  await says(page, "1 of 8 queens");
  await press(page, "Recursion");
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowRight");
  await says(page, "the queen comes off b7");
});
