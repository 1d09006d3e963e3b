// How soon a setter sees the verdict on 20x20 and, for the static site, how large its first load is.
//
//     TAKEGAKI=target/release/takegaki node crates/bench/page-set.js
//     TAKEGAKI=target/release/takegaki TAKEGAKI_SITE=public node crates/bench/page-set.js
//
// An edit's time runs from its key press to the end of the frame that shows the verdict. Edits come at a quick typist's
// pace, so each has the analysis of the one before to cancel.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE, launch } from "../web/tests/browser/harness.js";
import { click, command, ready } from "../web/tests/browser/player.js";
import { enterSet, faces, openDraft } from "../web/tests/browser/setter.js";

const EDITS = 24;
const PACE_MS = 120;

/** Runs in the page. */
function startTiming() {
  const verdict = document.querySelector(".verdict");
  const times = (window.times = []);
  let start;
  addEventListener("keydown", (event) => (start = event.timeStamp), { capture: true });
  new MutationObserver(() => {
    if (start === undefined || verdict.ariaBusy === "true") return;
    const pressed = start;
    start = undefined;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - pressed);
      port2.postMessage(0);
    });
  }).observe(verdict, { attributes: true });
}

const { visit, stop } = await launch();
const { clues } = command(["generate", "--size", "20x20", "--level", "expert", "--seed", "1"]);
for (const [name, keeps] of [
  ["finished", () => true],
  ["top half set", (face) => face < 200],
  ["a third of the clues", (face) => face % 3 === 0],
]) {
  const cells = [...clues.join("")].map((clue, face) => (keeps(face) ? clue : "."));
  const clued = [...cells.keys()].filter((face) => cells[face] !== ".");
  await visit({}, async (page) => {
    await enterSet(page);
    await openDraft(page, { clues: cells.join("").match(/.{20}/g) });
    await page.evaluate(startTiming);
    // A clue is erased, written wrong and put back, which between them give every verdict.
    for (let edit = 0; edit < EDITS; edit++) {
      const face = clued[Math.floor((Math.floor(edit / 3) * 3 * clued.length) / EDITS)];
      if (edit % 3 === 0) await click(page, faces(face));
      await page.keyboard.press(["Backspace", String((Number(cells[face]) + 1) % 4), cells[face]][edit % 3]);
      await page.waitForFunction((count) => window.times.length > count, edit, { polling: PACE_MS });
      await page.waitForTimeout(PACE_MS);
    }
    const times = (await page.evaluate(() => window.times)).sort((a, b) => a - b);
    const at = (/** @type {number} */ share) => times[Math.ceil(share * times.length) - 1].toFixed(0);
    console.log(`${name}: median ${at(0.5)} ms, 90% ${at(0.9)} ms, worst ${at(1)} ms`);
  });
}

if (SITE) {
  await visit({}, async (page) => {
    const fetched = new Set();
    page.context().on("request", (request) => fetched.add(request.url().match(/takegaki-\d+\/.*/)?.[0]));
    await page.goto("./");
    await ready(page);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const files = ["index.html", "offline.js", ...fetched].filter(Boolean);
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0);
    console.log(`first load, with the offline copy: ${files.length} files, ${(bytes / 1000).toFixed(0)} kB in gzip`);
  });
}
await stop();
