// Saves the page at desktop and phone size in both themes, every screen on small phones, and the README's picture, play.png.
//
//     node crates/web/tests/browser/screenshots.js FOLDER [LANGUAGE]

import { join } from "node:path";
import { DESKTOP, PHONE, launch } from "./harness.js";
import { command, open, press, ready } from "./player.js";
import { SMALL_PHONES, visitScreens } from "./screens.js";

const [folder, language] = process.argv.slice(2);

/** A new puzzle, solved up to the last use of a technique. */
function partWay(title, tiling, size, level, seed, technique) {
  const puzzle = command(["generate", "--tiling", tiling, "--size", size, "--level", level, "--seed", String(seed)]);
  const { steps } = command(["explain", "-"], JSON.stringify(puzzle));
  const done = steps.slice(
    0,
    steps.findLastIndex((step) => step.technique === technique),
  );
  const worthMarking = done.filter(
    (step) => !["routine", "zero", "clue-met", "dot-full", "dead-end"].includes(step.technique),
  );
  return {
    ...puzzle,
    title,
    lines: done.flatMap((step) => step.lines),
    crosses: worthMarking.flatMap((step) => step.crosses),
  };
}

const { visit, stop } = await launch();
const shots = {};
for (const [name, device, puzzle] of [
  ["desktop", DESKTOP, partWay("Penrose rhombs", "penrose-rhombs", "11x9", "medium", 1, "line-into-three")],
  ["phone", PHONE, partWay("Seven by seven", "square", "7x7", "medium", 1, "line-into-three")],
]) {
  await visit({ ...device, deviceScaleFactor: 2 }, async (page) => {
    // As in a browser that has agreed to keep its storage, so that no warning shows.
    await page.addInitScript(() => (navigator.storage.persist = navigator.storage.persisted = async () => true));
    await page.goto("./");
    await ready(page);
    await open(page, puzzle);
    for (const label of ["Hint", "Which technique?", "Show me"]) await press(page, label);
    await page.mouse.move(0, 0);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await ready(page);
      shots[`${name}-${colorScheme}`] = await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`) });
    }
  });
}
await visit({ viewport: { width: 1604, height: 750 } }, async (page) => {
  const image = (name) =>
    `<img height=750 style="border-radius:16px" src="data:image/png;base64,${shots[name].toString("base64")}">`;
  await page.setContent(
    `<body style="margin:0;display:flex;justify-content:space-between">${image("desktop-light")}${image("phone-dark")}`,
  );
  await page.screenshot({ path: join(folder, "play.png"), omitBackground: true });
});
for (const viewport of SMALL_PHONES) {
  await visit({ ...PHONE, viewport }, (page) =>
    visitScreens(page, (name) => page.screenshot({ path: join(folder, `${viewport.width}-${name}.png`) }), language),
  );
}
await stop();
