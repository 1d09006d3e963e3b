import assert from "node:assert/strict";
import { PHONE } from "../harness.js";
import {
  SMALL,
  board,
  button,
  card,
  click,
  command,
  frame,
  fromMenu,
  open,
  play,
  pointsOf,
  press,
  says,
  shown,
  tab,
} from "../player.js";
import { FOR_SITE, scenario } from "../suite.js";

const lit = (page, look) => board(page).locator(`[data-lights=coach] ${look}`).count();

/** Takes hints by key, through all their strengths, until the puzzle is solved. Gives the techniques. */
async function hintToTheEnd(page) {
  const titles = [];
  while (
    !(await card(page)
      .getByText(/^Solved/)
      .isVisible())
  ) {
    await page.keyboard.press("h");
    await says(page, "Where to look");
    await page.keyboard.press("h");
    titles.push(await card(page).getByRole("heading").textContent());
    while (await card(page).locator(".pips").isVisible()) await page.keyboard.press("h");
  }
  return titles;
}

scenario("hints come in three strengths, and lead to the end with no obvious cross", FOR_SITE, async (page) => {
  await play(page, SMALL);
  await press(page, "Hint");
  await says(page, "Look at the 3 at A.");
  assert.deepEqual([await lit(page, ".badge"), await lit(page, ".ghost")], [1, 0]);
  await press(page, "Which technique?");
  await says(page, "Clue needs the rest");
  await press(page, "Show me");
  await says(page, "its right, bottom and left sides are lines");
  assert.deepEqual([await lit(page, ".halo-face.tone-support"), await lit(page, ".ghost-line.tone-focus")], [1, 1]);
  await click(page, [[5, 9]]);
  await press(page, "Mark it for me");
  assert.deepEqual((await shown(page)).lines, ["5-9", "6-10", "9-10"]);
  const titles = await hintToTheEnd(page);
  assert.deepEqual(
    titles.filter((title) => /A 0|Clue met|Two lines|Dead end/.test(title)),
    [],
  );
  await says(page, `with ${titles.length + 1} hints`);
});

/** What each badge covers of the clues that are named, the edges that are lit and the other badges; and what is out of view. */
const badgeFaults = (page) =>
  board(page).evaluate((view) => {
    const { graph, camera, picture } = view;
    const frame = view.getBoundingClientRect();
    const badges = [...view.querySelectorAll(".badge")].map((it) => [
      it.textContent,
      it.firstChild.getBoundingClientRect(),
    ]);
    const halos = [...view.querySelectorAll("[data-lights=coach] .halo-edge")]
      .map((it) => it.getAttribute("d"))
      .join("");
    const canvas = view.querySelector("canvas").getContext("2d");
    const holds = (box, { x, y }) => x > box.left && x < box.right && y > box.top && y < box.bottom;
    const points = [];
    for (const [, ...ends] of halos.matchAll(/M([^,]+),([^L]+)L([^,]+),([^M]+)/g)) {
      const [ax, ay, bx, by] = ends.map(Number);
      for (let t = 0; t <= 1; t += 0.05) {
        const [x, y] = camera.toScreen([ax + t * (bx - ax), ay + t * (by - ay)]);
        points.push({ what: "a lit edge", x: frame.left + x, y: frame.top + y });
      }
    }
    graph.faces.forEach(({ radius }, index) => {
      const { x, y } = view.clientPoint({ kind: "face", index });
      if (picture.clues[index] === null || !holds(frame, { x, y })) return;
      // The digit is the ink in the middle of its cell.
      const reach = Math.floor(0.6 * radius * camera.scale);
      const { data } = canvas.getImageData(x - frame.left - reach, y - frame.top - reach, 2 * reach, 2 * reach);
      for (let i = 0; i < data.length / 4; i++)
        if (data[4 * i + 3] > 90)
          points.push({ what: "a clue", x: x - reach + (i % (2 * reach)), y: y - reach + Math.floor(i / (2 * reach)) });
    });
    const meets = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const faults = badges.flatMap(([label, box]) => [
      ...points.filter((point) => holds(box, point)).map(({ what }) => `${label} covers ${what}`),
      ...badges
        .filter(([other, its]) => other !== label && meets(box, its))
        .map(([other]) => `${label} covers ${other}`),
      ...(holds(frame, box) && holds(frame, { x: box.right, y: box.bottom }) ? [] : [`${label} is out of view`]),
      ...(box.height < 11 ? [`${label} is too small to read`] : []),
    ]);
    return badges.length ? [...new Set(faults)] : ["no badge"];
  });

for (const tiling of ["square", "hexagonal", "triangular", "cairo", "penrose-kites"]) {
  scenario(`on a phone, ${tiling} hints zoom to their place, and their badges cover nothing`, PHONE, async (page) => {
    await play(page, command(["generate", "--tiling", tiling, "--size", "16x16", "--level", "easy", "--seed", "1"]));
    for (let hint = 0; hint < 4; hint++) {
      await press(page, "Hint");
      await says(page, "Where to look");
      await frame(page);
      assert.deepEqual(await badgeFaults(page), []);
      while (!(await button(page, "Mark it for me").isVisible())) await press(page, "Hint");
      await frame(page);
      assert.deepEqual(await badgeFaults(page), []);
      await press(page, "Mark it for me");
    }
  });
}

/** The greatest contrast ratio between any two pixels of a small patch of the window. */
async function contrastAt(page, { x, y }, reach) {
  const png = await page.screenshot({ clip: { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach } });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const linear = Array.from(
        pen.getImageData(0, 0, image.width, image.height).data,
        (it) => ((it / 255 + 0.055) / 1.055) ** 2.4,
      );
      const light = linear.flatMap((red, i) =>
        i % 4 ? [] : 0.2126 * red + 0.7152 * linear[i + 1] + 0.0722 * linear[i + 2] + 0.05,
      );
      return Math.max(...light) / Math.min(...light);
    },
    [...png],
  );
}

scenario("wrong arcs and automatic crosses show on shaded cells in the dark", { colorScheme: "dark" }, async (page) => {
  await play(page, SMALL);
  await page.keyboard.press("4");
  await click(page, [{ face: 0 }, { face: 1 }, { face: 6 }]);
  await page.keyboard.press("3");
  await click(page, [{ face: 6, dot: 12 }]);
  await page.mouse.move(0, 0);
  await frame(page);
  const [cross, dot, next] = await pointsOf(page, [[1, 5], { dot: 12 }, { dot: 13 }]);
  // Beside the grid line, where there is only an arm of the cross and the shading.
  assert.ok((await contrastAt(page, { x: cross.x + 6, y: cross.y + 4 }, 4)) > 2);
  await press(page, "Check");
  await press(page, "Show me");
  await frame(page);
  const arc = board(page).locator("[data-lights=coach] .ghost-single.tone-error");
  assert.equal(await arc.count(), 1);
  const away = 0.2 * (next.x - dot.x);
  assert.ok((await contrastAt(page, { x: dot.x + away, y: dot.y - away }, 6)) > 3);
});

scenario("a mistake comes before any hint, and can be rewound", {}, async (page) => {
  await play(page, SMALL);
  await click(page, [
    [4, 5],
    [8, 9],
    [11, 15],
  ]);
  await press(page, "Hint");
  await says(page, /mark is wrong. Look round A/);
  await press(page, "Check");
  await press(page, "Rewind");
  assert.deepEqual((await shown(page)).lines, ["4-5"]);

  await open(page, "3.3\n3.3");
  await tab(page).getByText("No solution").waitFor();
  await press(page, "Check");
  await says(page, "Nothing to check yet");
  await click(page, [[0, 1]]);
  await press(page, "Check");
  await says(page, "This puzzle has no solution");
});

scenario("a supposition is stepped through to its contradiction", FOR_SITE, async (page) => {
  const { steps } = command(["explain", "examples/puzzles/medium.txt"]);
  const before = steps.slice(
    0,
    steps.findIndex((step) => step.technique === "supposition"),
  );
  const puzzle = command(["convert", "examples/puzzles/medium.txt", "--to", "json"]);
  await play(page, {
    ...puzzle,
    lines: before.flatMap((step) => step.lines),
    crosses: before.flatMap((step) => step.crosses),
  });
  await press(page, "Hint");
  await press(page, "Which technique?");
  await press(page, "Show me");
  // The facts that it rests on come first.
  await button(page, "Next step").waitFor();
  while ((await lit(page, ".tone-trial")) === 0) await press(page, "Next step");
  await says(page, /^Suppose the/);
  assert.equal(await lit(page, ".ghost.tone-trial"), 1);
  while (await button(page, "Next step").isEnabled()) await press(page, "Next step");
  await says(page, /^So the/);
  assert.equal(await lit(page, ".tone-trial"), 0);
  await press(page, "Previous step");
  assert.equal(await lit(page, ".halo.tone-error"), 1);
});

scenario("watching the solve ends on the loop, and leaves the player's marks", FOR_SITE, async (page) => {
  await play(page, SMALL);
  await click(page, [[0, 1]]);
  await fromMenu(page, "Watch the solve");
  await page.getByRole("radio", { name: "Rush" }).check();
  await says(page, "That is the only solution.");
  assert.equal((await shown(page)).lines.length, 12);
  await press(page, "Dismiss");
  assert.deepEqual((await shown(page)).lines, ["0-1"]);
});
