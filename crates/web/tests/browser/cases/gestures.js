import assert from "node:assert/strict";
import { DESKTOP, PHONE } from "../harness.js";
import { SMALL, board, button, click, drag, frame, fromMenu, open, play, pointsOf } from "../player.js";
import { press, says, shown, swipe, tab, tap } from "../player.js";
import { SMALL_PHONES } from "../screens.js";
import { scenario } from "../suite.js";

/** Long enough for the next press not to be the second half of a double one. */
const endGesture = (page) => page.waitForTimeout(550);

const blank = (side) => Array(side).fill(".".repeat(side)).join("\n");
const closed = (page) => page.locator("dialog").waitFor({ state: "detached" });
const cameraX = (page) => board(page).evaluate(({ camera }) => camera.x);

async function assertUnmarked(page) {
  await frame(page);
  const { lines, crosses, inside, outside, arcs } = await shown(page);
  assert.deepEqual([...lines, ...crosses, ...inside, ...outside, ...arcs], [0, 0]);
}

for (const [name, device, pressAt, pressTwice] of [
  ["click", DESKTOP, (page, { x, y }) => page.mouse.click(x, y), (page, { x, y }) => page.mouse.dblclick(x, y)],
  [
    "tap",
    PHONE,
    (page, { x, y }) => page.touchscreen.tap(x, y),
    (page, { x, y }) => Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x + 5, y + 3)]),
  ],
]) {
  scenario(`a ${name} that closes a menu or a dialog marks nothing, single or double`, device, async (page) => {
    await play(page, blank(5));
    const [edge] = await pointsOf(page, [[0, 1]]);
    for (const opener of [() => press(page, "More"), () => fromMenu(page, /^Your /)]) {
      for (const dismiss of [pressAt, pressTwice]) {
        await opener();
        await page.locator("dialog[open]").waitFor();
        await dismiss(page, edge);
        await closed(page);
        await assertUnmarked(page);
        await endGesture(page);
      }
    }
    await pressAt(page, edge);
    assert.deepEqual((await shown(page)).lines, ["0-1"]);
  });

  scenario(`a double ${name} on a button that goes away does not reach what comes there`, device, async (page) => {
    const middle = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    // Its edges are close enough that a stray press finds one.
    await play(page, blank(12));
    await page.keyboard.press("4");
    await page.keyboard.press("p");
    await pressTwice(page, await middle(button(page, "Resume")));
    await assertUnmarked(page);

    await fromMenu(page, /^Your /);
    await pressTwice(page, await middle(page.getByRole("dialog").getByText("12×12").first()));
    await closed(page);
    await assertUnmarked(page);

    await endGesture(page);
    await pressTwice(page, await middle(button(page, "Settings")));
    await frame(page);
    assert.equal(await page.locator("dialog[open]").count(), 1);
    await press(page, "Close");

    await open(page, SMALL);
    await press(page, "Hint");
    await press(page, "Which technique?");
    await endGesture(page);
    await pressTwice(page, await middle(button(page, "Show me")));
    await button(page, "Mark it for me").waitFor();
    await assertUnmarked(page);
  });
}

scenario("a double-tap to zoom marks nothing", PHONE, async (page) => {
  await play(page, blank(24));
  const [{ x, y }] = await pointsOf(page, [[312, 313]]);
  await Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x + 4, y)]);
  await button(page, "Fit the board").waitFor();
  await assertUnmarked(page);
  await endGesture(page);
  await tap(page, [
    [312, 313],
    [312, 313],
  ]);
  assert.deepEqual((await shown(page)).crosses, ["312-313"]);
});

scenario("a drag from the middle of a cell pans with every tool, and arrows leave the tool alone", {}, async (page) => {
  await play(page, blank(15));
  for (let i = 0; i < 3; i++) await page.keyboard.press("+");
  for (const [i, name] of ["Line", "Cross", "Arc", "Shade"].entries()) {
    await tab(page).getByRole("radio", { name }).check();
    const before = await cameraX(page);
    await drag(page, [{ face: 112 }, { face: i % 2 ? 111 : 113 }]);
    assert.ok(Math.abs((await cameraX(page)) - before) > 40, name);
    await assertUnmarked(page);
  }
  await page.getByRole("switch", { name: "Auto-cross" }).click();
  await page.keyboard.press("Shift+ArrowRight");
  await tab(page).getByRole("radio", { name: "Cross" }).check();
  await tab(page).getByRole("radio", { name: "Shade" }).check();
  await page.keyboard.press("Shift+ArrowRight");
  assert.deepEqual((await shown(page)).inside, [1, 2]);

  // Reached by the keyboard, the tools are still a group of radio buttons.
  await tab(page).getByRole("radio", { name: "Shade" }).press("ArrowLeft");
  assert.ok(await tab(page).getByRole("radio", { name: "Arc" }).isChecked());
});

scenario("Back closes an open sheet or menu, and once they are closed goes back as ever", PHONE, async (page) => {
  await page.goto("./#queens");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await says(page, "Draw one loop");
  for (const opener of [() => press(page, "Settings"), () => press(page, "More"), () => fromMenu(page, "Share")]) {
    await opener();
    await page.locator("dialog[open]").waitFor();
    await page.goBack();
    await closed(page);
    assert.match(page.url(), /#play$/);
  }
  await open(page, SMALL);
  await press(page, "Settings");
  await press(page, "Close");
  await click(page, [[4, 5]]);
  await page.goBack();
  await page.getByRole("heading", { name: "8 queens", exact: true }).waitFor();
  await page.goForward();
  await says(page, "Draw one loop");
  assert.deepEqual((await shown(page)).lines, ["4-5"]);
});

scenario("a double-click on a row of the list selects no text behind it", {}, async (page) => {
  await play(page, SMALL);
  const { x, y } = await tab(page).locator(".coach-body p").boundingBox();
  await fromMenu(page, /^Your /);
  // The row is moved over the words, wherever the layout puts them.
  const row = page.locator(".work-face").first();
  await row.evaluate(
    (it, [left, top]) => Object.assign(it.style, { position: "fixed", left, top }),
    [`${x}px`, `${y}px`],
  );
  await endGesture(page);
  await page.mouse.dblclick(x + 30, y + 10);
  await closed(page);
  assert.equal(await page.evaluate(() => String(getSelection())), "");
});

for (const viewport of SMALL_PHONES) {
  scenario(`a tap on a toast only dismisses it, at ${viewport.width} wide`, { ...PHONE, viewport }, async (page) => {
    await play(page, blank(5));
    await tap(page, [[30, 31]]);
    const toast = page.locator(".toast", { hasText: "may erase your work" });
    const [{ x, y, width, height }, menu] = [await toast.boundingBox(), await button(page, "More").boundingBox()];
    assert.ok(y + height < menu.y + menu.height / 2 || x + width < menu.x);
    await page.touchscreen.tap(x + width / 4, y + height / 2);
    await frame(page);
    assert.equal(await toast.count(), 0);
    assert.deepEqual((await shown(page)).lines, ["30-31"]);
    assert.doesNotMatch(page.url(), /#(learn|set|queens)/);
  });
}

scenario("with Shade or Arc a finger pans a zoomed board from anywhere, and a tap marks", PHONE, async (page) => {
  await play(page, blank(15));
  for (let i = 0; i < 3; i++) await page.keyboard.press("+");
  for (const [name, way] of [
    ["Arc", 1],
    ["Shade", -1],
  ]) {
    await tab(page).getByRole("radio", { name }).check();
    const [before, [{ x, y }]] = [await cameraX(page), await pointsOf(page, [{ face: 112, dot: 119 }])];
    await swipe(
      page,
      [0, 30, 60, 90].map((far) => [{ x: x + way * far, y }]),
    );
    assert.ok(Math.abs((await cameraX(page)) - before) > 40, name);
    await assertUnmarked(page);
  }
  await endGesture(page);
  await tap(page, [{ face: 112 }]);
  assert.deepEqual((await shown(page)).inside, [112]);
});
