// The page that `takegaki explain -o` writes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINARY, PHONE } from "../harness.js";
import { scenario } from "../suite.js";

const run = (args, input) => execFileSync(BINARY, args, { input, encoding: "utf8", stdio: "pipe" });

/** Shows the walk-through of a new puzzle, and gives the puzzle with its loop. */
async function openWalkThrough(page, options, fragment = "") {
  const made = run(["generate", ...options.split(" "), "--seed", "1", "--json", "--solution"]);
  const folder = mkdtempSync(join(tmpdir(), "walk-through-"));
  try {
    run(["explain", "-", "-o", join(folder, "walk.html")], made);
    const body = readFileSync(join(folder, "walk.html"));
    await page.route("**/walk.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  } finally {
    rmSync(folder, { recursive: true });
  }
  await page.goto(`walk.html${fragment}`);
  return JSON.parse(made);
}

/** At each frame: its words, whether it is within a case, and what the board shows. */
const everyFrame = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".frame")].map((frame) => {
      frame.click();
      const strokes = (selector) =>
        [...document.querySelectorAll(`#board path${selector}`)].flatMap(
          (path) => path.getAttribute("d").match(/M/g) ?? [],
        ).length;
      return {
        text: frame.textContent,
        isInCase: !!frame.closest(".case"),
        lines: strokes('[stroke-width="4"]'),
        supposed: strokes('[stroke="var(--supposed)"]'),
        names: [...new Set([...frame.querySelectorAll("b")].flatMap((name) => name.textContent.split("–")))],
        letters: [...document.querySelectorAll("#board .letter")].map((letter) => ({
          name: letter.textContent,
          box: letter.previousElementSibling.getBoundingClientRect().toJSON(),
        })),
      };
    }),
  );

scenario("a walk-through follows its buttons, keys, slider and address", {}, async (page) => {
  await openWalkThrough(page, "--size 5x5 --level easy", "#2");
  const current = () =>
    page.$$eval(".frame", (frames) => frames.flatMap((frame, i) => (frame.ariaCurrent ? [i] : [])).join());
  const last = (await page.locator(".frame").count()) - 1;
  assert.equal(await current(), "2");
  for (const [act, expected] of [
    [() => page.getByRole("button", { name: "Next" }).click(), 3],
    [() => page.getByRole("button", { name: "Back" }).click(), 2],
    [() => page.keyboard.press("End"), last],
    [() => page.keyboard.press("ArrowRight"), last],
    [() => page.keyboard.press("Home"), 0],
    [() => page.keyboard.press("ArrowLeft"), 0],
    [() => page.getByRole("slider", { name: "Progress" }).fill("4"), 4],
  ]) {
    await act();
    assert.equal(await current(), String(expected));
  }
});

scenario("a walk-through shows what is supposed only within its case, and ends at the loop", {}, async (page) => {
  const { loop } = await openWalkThrough(page, "--size 6x6 --level expert");
  const frames = await everyFrame(page);
  assert.ok(frames.some(({ isInCase }) => isInCase));
  for (const { text, isInCase, supposed } of frames) assert.equal(supposed > 0, isInCase, text);
  assert.deepEqual([frames[0].lines, frames.at(-1).lines], [0, loop.length]);
});

scenario("on a phone, a tiling's places get letters that are legible and apart", PHONE, async (page) => {
  await openWalkThrough(page, "--tiling cairo --size 8x8 --level medium");
  const frames = await everyFrame(page);
  const picture = await page.locator("#board").boundingBox();
  assert.ok(frames.some(({ letters }) => letters.length > 2));
  for (const { text, names, letters } of frames) {
    assert.deepEqual(letters.map(({ name }) => name).sort(), names.sort(), text);
    letters.forEach(({ box }, index) => {
      assert.ok(box.width >= 14 && box.left >= picture.x && box.right <= picture.x + picture.width, text);
      assert.ok(box.top >= picture.y && box.bottom <= picture.y + picture.height, text);
      const isApart = (other) => Math.hypot(other.box.x - box.x, other.box.y - box.y) >= box.width;
      assert.ok(letters.slice(0, index).every(isApart), text);
    });
  }
});

scenario("a walk-through leads with its brief, which links to the steps", {}, async (page) => {
  await openWalkThrough(page, "--size 6x6 --level hard");
  const heading = page.getByRole("heading", { name: /^Break-in: / });
  const lines = () => page.locator('#board path[stroke="var(--line)"][stroke-width="4"]').getAttribute("d");
  await page.keyboard.press("ArrowRight");
  const before = await lines();
  await heading.getByRole("link").click();
  const title = await page.locator("li:has([aria-current]) h3").textContent();
  assert.ok((await heading.textContent()).startsWith(`Break-in: ${title} step`));
  assert.equal(await lines(), before);
});
