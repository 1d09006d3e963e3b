// The choice of language, and that every word follows it.

import assert from "node:assert/strict";
import { SITE } from "../harness.js";
import { SMALL, board, button, click, fromMenu, open, play, press, ready, says, shown, word } from "../player.js";
import { downloaded, reload } from "../saving.js";
import { visitScreens } from "../screens.js";
import { FOR_SITE, scenario } from "../suite.js";

const languageOf = (page) => page.locator("html").getAttribute("lang");

async function choose(page, tag) {
  await press(page, await word(page, "settings"));
  await page.getByLabel(await word(page, "language")).selectOption(tag);
}

scenario(
  "the language starts from the browser's, and a change is remembered and keeps the game",
  { ...FOR_SITE, locale: "de-AT" },
  async (page) => {
    await play(page, SMALL);
    assert.equal(await languageOf(page), "de");
    await press(page, "Tipp");
    await says(page, "Sieh dir die 3 in");
    await press(page, "Öffnen");
    await page.getByLabel("Rätsel einfügen").fill("3.2\n.1\n2.3");
    await page.getByRole("dialog").getByRole("button", { name: "Öffnen", exact: true }).click();
    await page.getByRole("alert").getByText("diese Zeile hat 2 Felder, andere haben 3.").waitFor();
    await page.keyboard.press("Escape");
    await press(page, "Probe");
    await click(page, [[4, 5]]);

    await choose(page, "ja");
    await page.locator("html[lang=ja]").waitFor();
    await ready(page);
    assert.deepEqual((await shown(page)).trial, ["4-5"]);
    await reload(page);
    assert.deepEqual([await languageOf(page), new URL(page.url()).search], ["ja", ""]);
    await press(page, "ヒント");
    await says(page, "に注目しましょう。");
    await board(page).press("z");
    assert.deepEqual((await shown(page)).lines, []);
  },
);

scenario("the language waits while a reload would lose work", {}, async (page) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await play(page, SMALL);
  await click(page, [[4, 5]]);
  await choose(page, "de");
  await page.getByRole("alert").getByText("your latest work is not saved").waitFor();
  await page.keyboard.press("Escape");
  assert.deepEqual([await languageOf(page), (await shown(page)).lines], ["en", ["4-5"]]);
  await fromMenu(page, "Your games and drafts");
  assert.match(await downloaded(page, () => button(page, "Export all").click()), /"4-5"/);
});

/** Runs in the page. Every text and label that has a word of plain letters, whether or not it shows. */
function findPlainWords() {
  const labels = [...document.querySelectorAll("*")].flatMap((element) =>
    ["aria-label", "title", "alt"].map((name) => element.getAttribute(name) ?? ""),
  );
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  // A language is named in its own words, and the browser words dates.
  const isExempt = (node) => node.parentElement.closest("noscript, .brand, option[lang], .work-words small:last-child");
  while (walker.nextNode()) if (!isExempt(walker.currentNode)) labels.push(walker.currentNode.data);
  return labels.filter((text) => /[a-z]{2}/i.test(text) && !/^(SVG|PNG|PDF)$/.test(text));
}

scenario("no word on any screen bypasses the catalogues", { skip: !!SITE }, async (page) => {
  const found = new Set();
  const look = async () => (await page.evaluate(findPlainWords)).forEach((text) => found.add(text));
  await visitScreens(page, look, "en-XA");
  await page.getByRole("link", { name: await word(page, "tab-set"), exact: true }).click();
  await ready(page);
  await open(page, { clues: ["13S", "120", "313"], rules: ["liar", "full-loop"], given_lines: [[0, 1]] });
  await page.locator(".brief").waitFor({ state: "attached" });
  await look();
  assert.deepEqual([...found], []);
});
