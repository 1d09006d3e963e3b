// How long the page takes to draw a move on a 50x40 board that is nine tenths solved.
//
//     TAKEGAKI=target/release/takegaki node crates/bench/page-move.js
//
// A move's time is that of its click handlers plus that of the next frame, up to the end of painting. The wait for
// that frame is left out. The baseline is the same move with the whole board repainted, as in a pan.

import { PHONE, launch } from "../web/tests/browser/harness.js";
import { click, command, frame, play, shown } from "../web/tests/browser/player.js";

const MOVES = 100;

/** Runs in the page. @param {boolean} repaintsAll */
function startTiming(repaintsAll) {
  const view = document.querySelector("board-view");
  const times = (window.times = []);
  let [start, handling] = [0, 0];
  window.onpointerup = () => {
    if (repaintsAll) view.moved();
    handling = performance.now() - start;
  };
  const begin = () => {
    // Asked for before the board asks, so it runs first in the frame. The message arrives after the frame.
    requestAnimationFrame(() => {
      const frameStart = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(handling + performance.now() - frameStart);
      port2.postMessage(0);
    });
    start = performance.now();
  };
  window.stopTiming?.abort();
  window.stopTiming = new AbortController();
  addEventListener("pointerup", begin, { capture: true, signal: window.stopTiming.signal });
}

const puzzle = command(["generate", "--size", "50x40", "--level", "easy", "--seed", "1"]);
const { loop } = command(["solve", "-"], JSON.stringify(puzzle));
const [lines, left] = [loop.filter((_, i) => i % 10), loop.filter((_, i) => i % 10 === 0).slice(0, MOVES)];
const { visit, stop } = await launch();
for (const [name, device] of [
  ["1920x1080", { viewport: { width: 1920, height: 1080 } }],
  ["phone", { ...PHONE, deviceScaleFactor: 3 }],
]) {
  for (const repaintsAll of [false, true]) {
    await visit({ ...device, reducedMotion: "no-preference" }, async (page) => {
      await page.addInitScript(() => localStorage.setItem("takegaki.settings", '{"version":1,"colourPaths":true}'));
      await play(page, { ...puzzle, lines });
      await page.waitForTimeout(1000);
      await page.evaluate(startTiming, repaintsAll);
      const moves = repaintsAll ? left.slice(0, MOVES / 5) : left;
      for (const edge of moves) {
        await click(page, [edge]);
        await frame(page);
      }
      if ((await shown(page)).lines.length !== lines.length + moves.length) throw new Error("a move was lost");
      const times = (await page.evaluate(() => window.times)).sort((a, b) => a - b);
      const at = (/** @type {number} */ share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
      console.log(
        `${name}, ${repaintsAll ? "whole repaint" : "move"}: median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms`,
      );
    });
  }
}
await stop();
