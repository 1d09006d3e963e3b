import { test } from "node:test";
import { SITE, serveSite } from "../harness.js";
import { SMALL, SMALL_LOOP, dots, drag, open, press, ready, says } from "../player.js";
import { visit } from "../suite.js";

test("after one visit, the static site works with its host gone", { skip: !SITE }, async (t) => {
  const { url, stop } = await serveSite();
  t.after(stop);
  await visit({ baseURL: url }, async (page) => {
    await page.goto("./");
    await ready(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    stop();
    await page.reload();
    await ready(page);
    await open(page, SMALL);
    await press(page, "Hint");
    await says(page, "Look at the 3");
    await drag(page, dots(...SMALL_LOOP));
    await says(page, /^Solved/);
    await page.getByRole("link", { name: "Learn", exact: true }).click();
    await says(page, "Your turn");
    await press(page, "Settings");
    await page.getByLabel("Language").selectOption("de");
    await says(page, "Du bist dran");
    await press(page, "Sackgasse");
    await says(page, "ohne anderen Ausweg");
  });
});
