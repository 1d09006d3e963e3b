import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE } from "../harness.js";
import { around, board, button, card, click, command, dots, drag, frame, press, ready, endGesture } from "../player.js";
import { SMALL_LOOP, says, shown, tab, tap } from "../player.js";
import { FOR_SITE, scenario } from "../suite.js";

const heading = (page, name) => tab(page).getByRole("heading", { name, exact: true, level: 2 }).waitFor();
const edgesOf = (names) => names.map((name) => name.split("-").map(Number));
const lit = (page, look) => board(page).locator(`[data-lights=exercise] ${look}`);

/** The page draws its practices at random, so a failure is made repeatable. */
async function enterLearn(page) {
  await page.addInitScript(() => {
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  });
  await page.goto("./#learn");
  await ready(page);
}

/** Finds a practice's answer from its hint, and takes it back. */
async function peek(page) {
  const before = await shown(page);
  await page.keyboard.press("h");
  await button(page, "Mark it for me").press("Enter");
  const after = await shown(page);
  await page.keyboard.press("z");
  const added = (kind) => edgesOf(after[kind].filter((edge) => !before[kind].includes(edge)));
  return { lines: added("lines"), crosses: added("crosses") };
}

/** The edges that the practice lights. */
const litEdges = (page) =>
  board(page).evaluate((view) => {
    const path = view.querySelector("[data-lights=exercise] .halo-edge")?.getAttribute("d") ?? "";
    return view.graph.edges
      .filter((ends) => `${path}M`.includes(`M${ends.map((dot) => view.graph.dots[dot]).join("L")}M`))
      .map(String);
  });

/** Finishes the practices with these titles, one after another. */
async function practise(page, titles) {
  for (const title of titles) {
    await heading(page, title);
    const { lines, crosses } = await peek(page);
    await says(page, /^Find \d/);
    assert.ok(await lit(page, ".halo").count(), `${title} lights nothing`);
    const given = await litEdges(page);
    assert.deepEqual(
      [...lines, ...crosses].filter((edge) => given.includes(String(edge))),
      [],
      `${title} lights its answer`,
    );
    await click(page, lines);
    await click(page, crosses, { button: "right" });
    await says(page, "That's it");
    await button(page, "Next technique").press("Enter");
  }
}

scenario("every lesson and every practice is finished by hand", {}, async (page) => {
  await enterLearn(page);
  await drag(page, dots(0, 1, 2, 5, 4, 3, 0));
  await press(page, "Next rule");
  await heading(page, "Cross out what cannot be");
  await drag(page, dots(...SMALL_LOOP));
  await press(page, "Next rule");
  await heading(page, "Only one loop");
  await click(page, [
    [5, 6],
    [9, 10],
  ]);
  await press(page, "Next rule");
  await heading(page, "Any shape of cell");
  const hexagons = await board(page).evaluate(({ graph, picture }) => ({
    version: 1,
    vertices: graph.dots,
    faces: graph.faces.map((face) => face.dots),
    clues: picture.clues,
  }));
  const { verdict, loop } = command(["solve", "-"], JSON.stringify(hexagons));
  assert.equal(verdict, "unique");
  await drag(page, around(loop));
  await press(page, "Practise");

  const titles = (await tab(page).locator(".lessons button").allTextContents()).slice(4);
  assert.ok(titles.includes("Loop closed"));
  await practise(page, titles.slice(0, titles.indexOf("Vertex")));
  for (const title of ["Vertex", "Touch", "Off by one", "Liar", "Full loop", "Sheep and wolves", "Given edges"]) {
    await heading(page, title);
    const clues = (await shown(page)).clues
      .map((clue) => clue ?? ".")
      .join("")
      .match(/.../g);
    const [given_lines, given_crosses] = await board(page).evaluate(({ graph, picture }) =>
      [1, 2].map((mark) => graph.edges.filter((_, edge) => picture.givens[edge] === mark)),
    );
    const rules = title.includes("and") ? [] : [title.toLowerCase().replaceAll(" ", "-")];
    const puzzle = JSON.stringify({ clues, rules, given_lines, given_crosses });
    await drag(page, around(command(["solve", "-"], puzzle).loop));
    await button(page, "Next rule").press("Enter");
  }
  await practise(page, titles.slice(titles.indexOf("Given edges") + 1));
  await heading(page, "Numbers count lines");
  assert.equal(await tab(page).locator(".lessons button:not(.done)").count(), 0);
});

scenario("the lesson of one loop starts right, and only the wrong pair of lines is red", {}, async (page) => {
  await enterLearn(page);
  await press(page, "Only one loop");
  await heading(page, "Only one loop");
  await press(page, "Hint");
  await says(page, "Where to look");
  for (const edge of [
    [5, 6],
    [9, 10],
  ]) {
    await click(page, [edge]);
    const { wrongEdges, wrongDots, wrongClues } = await shown(page);
    assert.deepEqual([wrongEdges, wrongDots, wrongClues], [[], [], []]);
    await press(page, "Undo");
  }
  for (const label of ["Hint", "Hint", "Hint"]) {
    await press(page, label);
    await card(page).locator(".pips").waitFor();
  }
  await click(page, [[5, 9]]);
  await says(page, "A loop, but not the loop");
});

scenario("a practice judges wrong lines, arcs and shading, with its hint open too", PHONE, async (page) => {
  await enterLearn(page);
  await press(page, "Lessons");
  await press(page, "A 0");
  await heading(page, "A 0");
  const { crosses } = await peek(page);
  await press(page, "Hint");
  await frame(page);
  await tap(page, [crosses[0]]);
  await says(page, "1 mark is wrong");
  await endGesture(page);
  await tap(page, [crosses[0]]);
  if (crosses.length > 1) await press(page, "Mark it for me");
  await says(page, "That's it");

  // Of the two marks that a place takes, just one is right.
  const [face, dot] = await board(page).evaluate(({ graph, picture }) => {
    const face = picture.clues.indexOf(0);
    return [face, graph.faces[face].dots[0]];
  });
  await page.keyboard.press("0");
  for (const [tool, place] of [
    ["Arc", { face, dot }],
    ["Shade", { face }],
  ]) {
    await tab(page).getByRole("radio", { name: tool }).check();
    const verdicts = [];
    for (let i = 0; i < 3; i++) {
      await frame(page);
      await click(page, [place]);
      verdicts.push([
        await card(page).getByRole("heading").textContent(),
        await lit(page, ".ghost.tone-error").count(),
      ]);
    }
    assert.deepEqual(verdicts.sort(), [
      ["1 mark is wrong", 1],
      ["That's it", 0],
      ["That's it", 0],
    ]);
  }
});

scenario("an arc practice lights the place with which its hint begins", FOR_SITE, async (page) => {
  await enterLearn(page);
  for (const title of ["Arc across a dot", "Exactly one", "At most one"]) {
    await press(page, title);
    await heading(page, title);
    const start = await lit(page, ".halo").boundingBox();
    await press(page, "Hint");
    const arc = await board(page)
      .locator("[data-lights=coach] .halo-corner.tone-focus")
      .evaluate((it) => it.getBoundingClientRect().toJSON());
    const gaps = [
      start.x - arc.right,
      arc.left - start.x - start.width,
      start.y - arc.bottom,
      arc.top - start.y - start.height,
    ];
    assert.ok(Math.max(...gaps) < 0, title);
  }
});

scenario(
  "Learn remembers what is done, the lesson in hand and its marks, and two tabs share them",
  {},
  async (page) => {
    await page.goto("./#learn");
    await ready(page);
    const other = await page.context().newPage();
    await other.goto("./#learn");
    await press(other, "Only one loop");
    await heading(other, "Only one loop");
    await click(other, [
      [5, 6],
      [9, 10],
    ]);
    await button(page, "Only one loop, done").waitFor();
    await other.close();

    await drag(page, dots(0, 1, 2, 5, 4, 3, 0));
    await press(page, "Next rule");
    await heading(page, "Cross out what cannot be");
    await click(page, [[4, 5]]);
    await press(page, "Adjacent 3s");
    await heading(page, "Adjacent 3s");
    await click(page, (await peek(page)).lines.slice(0, 1));
    const practice = await shown(page);
    await page.reload();
    await heading(page, "Adjacent 3s");
    assert.deepEqual(await shown(page), practice);
    await tab(page).getByText("2 of 4 done").waitFor();
    await press(page, "Cross out what cannot be");
    await heading(page, "Cross out what cannot be");
    assert.deepEqual((await shown(page)).lines, ["4-5"]);
    await press(page, "Numbers count lines, done");
    await says(page, "Join the dots");
  },
);

scenario("version 1 of what Learn and Queens store still opens", {}, async (page) => {
  const entries = JSON.parse(readFileSync(new URL("../fixtures/learn-and-queens-v1.json", import.meta.url)));
  await page.goto("./#queens");
  await heading(page, "8 queens");
  await page.evaluate(async (entries) => {
    const { target } = await new Promise((onsuccess) => Object.assign(indexedDB.open("takegaki"), { onsuccess }));
    const writing = target.result.transaction("entries", "readwrite");
    for (const entry of entries) writing.objectStore("entries").put(entry);
    await new Promise((oncomplete) => Object.assign(writing, { oncomplete }));
  }, entries);
  await page.reload();
  await tab(page).getByText("2 of 6 queens").waitFor();
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await button(page, "Numbers count lines, done").waitFor();
  await heading(page, "Cross out what cannot be");
  assert.deepEqual((await shown(page)).lines, ["4-5"]);
  await press(page, "Redo");
  assert.deepEqual((await shown(page)).lines, ["4-5", "5-9"]);
});
