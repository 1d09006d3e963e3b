import { audit } from "../axe.js";
import { DESKTOP, PHONE } from "../harness.js";
import { SMALL, SMALL_LOOP, dots, drag, fromMenu, play, press, ready, says } from "../player.js";
import { scenario } from "../suite.js";

for (const [name, device, colorScheme] of [
  ["a desktop", DESKTOP, "light"],
  ["a phone", PHONE, "dark"],
]) {
  scenario(
    `axe finds nothing serious on ${name}, in the ${colorScheme} theme`,
    { ...device, colorScheme },
    async (page) => {
      await play(page, SMALL);
      for (const label of ["Hint", "Which technique?", "Show me"]) await press(page, label);
      await audit(page);
      await fromMenu(page, "Watch the solve");
      await press(page, "Pause");
      await audit(page);
      await press(page, "Dismiss");
      await drag(page, dots(...SMALL_LOOP));
      await says(page, /^Solved/);
      await audit(page);
      // It would cover the masthead until it passed.
      await page.evaluate(() => document.querySelector(".toast")?.remove());
      for (const label of ["New game", "Settings", "Controls and keys", "Share"]) {
        await page.getByRole("button", { name: label, exact: true }).first().click();
        if (label === "New game") await page.getByRole("radio", { name: "Cairo" }).waitFor();
        await audit(page);
        await press(page, "Close");
      }
      await page.getByRole("link", { name: "Learn", exact: true }).click();
      await says(page, "Your turn");
      await ready(page);
      await audit(page);
    },
  );
}
