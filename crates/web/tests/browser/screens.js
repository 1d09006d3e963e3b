// A walk through every screen of the page, for the test of small phones and for screenshots.

import { SMALL, SMALL_LOOP, click, command, dots, drag, frame, fromMenu, open } from "./player.js";
import { button, press, ready, says, tab, word } from "./player.js";

export const SMALL_PHONES = [
  { width: 320, height: 568 },
  { width: 740, height: 340 },
];

/** Calls `see` with the name of each screen, while it is shown. Controls are found by the ids of their messages. */
export async function visitScreens(page, see, language = "en") {
  const t = (id, values) => word(page, id, values);
  const hit = async (id) => press(page, await t(id));
  const told = async (id, values) => says(page, await t(id, values));
  const go = async (id) => page.getByRole("link", { name: await t(id), exact: true }).click();
  const radio = (name) => page.getByRole("radio", { name, exact: true });
  const cairo = async () => radio(await t("tiling-title", { tiling: "cairo" }));
  async function choose(id) {
    if (await button(page, await t(id)).isVisible()) await hit(id);
    else await fromMenu(page, await t(id));
  }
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

  await page.goto(`./?language=${language}`);
  await ready(page);
  await open(page, SMALL);
  await at("play");
  await hit("more");
  await dialog("menu", page.locator(".menu"));
  await hit("new-game");
  await dialog("new-game", await cairo());
  for (const [name, id] of Object.entries({ open: "open", share: "share", settings: "settings", help: "controls" })) {
    await choose(id);
    await dialog(name);
  }
  const buffer = await tab(page).locator(".titlebar").screenshot();
  await choose("open");
  await page.locator("dialog input[type=file]").first().setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await page.getByText(await t("scan-drag", { isFound: false })).waitFor();
  await at("scan");
  while (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
  await fromMenu(page, await t("saved-work"));
  await dialog("saved");
  await hit("try");
  await click(page, [[0, 1]]);
  await at("try");
  await hit("check");
  await told("marks-wrong", { count: 1 });
  await at("check");
  await hit("why");
  await at("why");
  await click(page, [[0, 1]]);
  await told("why-wrong", { mark: "line" });
  await at("why-wrong");
  await hit("check");
  await hit("rewind");
  await hit("hint");
  await told("hint-where");
  await fromMenu(page, await t("watch-solve"));
  await hit("pause");
  await at("watch");
  await hit("dismiss");
  await frame(page);
  await drag(page, dots(...SMALL_LOOP));
  await told("recap-needed");
  await at("won");
  await open(page, command(["generate", "--tiling", "cairo", "--size", "12x12", "--level", "easy", "--seed", "1"]));
  for (const id of ["hint", "hint-which", "show-me"]) await hit(id);
  await at("hint");

  await go("tab-learn");
  await told("your-turn");
  await ready(page);
  await at("lesson");
  await drag(page, dots(0, 1, 2, 5, 4, 3, 0));
  await told("solved");
  await at("lesson-solved");
  if (await button(page, await t("lessons")).isVisible()) {
    await hit("lessons");
    await at("lessons");
  }
  await page.evaluate(() => (location.hash = "#learn/supposition"));
  await told("practice-start");
  await at("practice");
  await hit("hint");
  await at("practice-hint");
  await hit("mark-for-me");
  await at("practice-done");

  await go("tab-set");
  const report = tab(page).locator(".report[data-state=settled]");
  await report.waitFor();
  await at("set");
  await click(page, [{ face: 0 }]);
  await page.keyboard.press("3");
  await report
    .getByText(await t("verdict-multiple"))
    .first()
    .waitFor();
  await at("set-findings");
  await choose("new-draft");
  await dialog("new-draft", await cairo());

  await go("tab-queens");
  await page.getByRole("button", { name: /^a8/ }).click();
  await hit("complete-question");
  await button(page, await t("complete-show")).waitFor();
  await at("queens");
  await radio(await t("activity-solutions")).check();
  await tab(page)
    .getByText(await t("solution-of", { number: 1, count: 92 }))
    .waitFor();
  await at("solutions");
  await radio(await t("activity-recursion")).check();
  for (let i = 0; i < 3; i++) await hit("step");
  await tab(page)
    .getByText((await t("recursion-back", { square: "\n" })).split("\n")[0])
    .waitFor();
  await at("recursion");
}
