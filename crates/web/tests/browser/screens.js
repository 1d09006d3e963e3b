// A walk through every screen of the page, for the test of small phones and for screenshots.

import { SMALL, SMALL_LOOP, click, command, dots, drag, frame, fromMenu, open } from "./player.js";
import { button, play, press, ready, says, tab } from "./player.js";

export const SMALL_PHONES = [
  { width: 320, height: 568 },
  { width: 740, height: 340 },
];

const go = (page, name) => page.getByRole("link", { name, exact: true }).click();
const pick = (page, name) => tab(page).getByRole("radio", { name, exact: true }).check();

async function choose(page, name) {
  if (await button(page, name).isVisible()) await press(page, name);
  else await fromMenu(page, name);
}

/** Calls `see` with the name of each screen, while it is shown. */
export async function visitScreens(page, see) {
  async function at(name) {
    await frame(page);
    await see(name);
  }
  async function dialog(name, waitFor = page.getByRole("dialog", { name: /./ }).getByRole("heading").first()) {
    await waitFor.waitFor();
    await at(name);
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
  }

  await play(page, SMALL);
  await at("play");
  await press(page, "More");
  await dialog("menu", page.locator(".menu"));
  await press(page, "New game");
  await dialog("new-game", page.getByRole("radio", { name: "Cairo" }));
  for (const [name, label] of Object.entries({
    open: "Open",
    share: "Share",
    settings: "Settings",
    help: "Controls and keys",
  })) {
    await choose(page, label);
    await dialog(name);
  }
  await fromMenu(page, /^Your /);
  await dialog("saved");
  await press(page, "Try");
  await click(page, [[0, 1]]);
  await at("try");
  await press(page, "Check");
  await says(page, "1 mark is wrong");
  await at("check");
  await press(page, "Why?");
  await at("why");
  await click(page, [[0, 1]]);
  await says(page, "Your line is wrong");
  await at("why-wrong");
  await press(page, "Check");
  await press(page, "Rewind");
  await press(page, "Hint");
  await says(page, "Where to look");
  await fromMenu(page, "Watch the solve");
  await press(page, "Pause");
  await at("watch");
  await press(page, "Dismiss");
  await frame(page);
  await drag(page, dots(...SMALL_LOOP));
  await says(page, /^Solved/);
  await says(page, "It needed");
  await at("won");
  await open(page, command(["generate", "--tiling", "cairo", "--size", "12x12", "--level", "easy", "--seed", "1"]));
  for (const label of ["Hint", "Which technique?", "Show me"]) await press(page, label);
  await at("hint");

  await go(page, "Learn");
  await says(page, "Your turn");
  await ready(page);
  await at("lesson");
  await drag(page, dots(0, 1, 2, 5, 4, 3, 0));
  await says(page, "Solved");
  await at("lesson-solved");
  if (await button(page, "Lessons").isVisible()) {
    await press(page, "Lessons");
    await at("lessons");
  }
  await press(page, "Supposition");
  await says(page, /^Find \d/);
  await at("practice");
  await press(page, "Hint");
  await at("practice-hint");
  await press(page, "Mark it for me");
  await at("practice-done");

  await go(page, "Set");
  await tab(page).locator(".report[data-state=settled]").waitFor();
  await at("set");
  await click(page, [{ face: 0 }]);
  await page.keyboard.press("3");
  await tab(page).locator(".report[data-state=settled]").getByText("Several").first().waitFor();
  await at("set-findings");
  await choose(page, "New draft");
  await dialog("new-draft", page.getByRole("radio", { name: "Cairo" }));

  await go(page, "Queens");
  await page.getByRole("button", { name: /^a8/ }).click();
  await press(page, "Can it be completed?");
  await button(page, "Show one").waitFor();
  await at("queens");
  await pick(page, "Solutions");
  await tab(page).getByText("Solution 1 of").waitFor();
  await at("solutions");
  await pick(page, "Recursion");
  for (let i = 0; i < 3; i++) await press(page, "Step");
  await tab(page).getByText("Backtrack").waitFor();
  await at("recursion");
}
