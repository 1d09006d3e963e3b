import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { audit } from "../axe.js";
import { BINARY } from "../harness.js";
import { loaded, press, ready, shown, tab } from "../player.js";
import { FOR_SITE, scenario } from "../suite.js";

const GARDEN = { title: "Garden", clues: ["2.233", "231..", ".....", "..233", "321.2"], lines: [[0, 1]] };
const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

function drawn(puzzle) {
  const folder = mkdtempSync(join(tmpdir(), "takegaki-"));
  spawnSync(BINARY, ["draw", JSON.stringify(puzzle), "-o", join(folder, "a.png")]);
  const png = readFileSync(join(folder, "a.png"));
  rmSync(folder, { recursive: true });
  return png;
}

/** Pastes a copy of a PNG that has only its pixels, with a blot on it if asked. */
async function paste(page, png, blot) {
  await page.goto("./");
  await ready(page);
  await page.evaluate(
    async ([bytes, blot]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      if (blot) context.fillRect(...blot.map((share) => share * image.width));
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([await context.canvas.convertToBlob()], "image.png", { type: "image/png" }));
      dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    },
    [[...png], blot],
  );
  return page.getByRole("dialog", { name: "Check the reading" });
}

async function goOn(page, review) {
  await review.getByRole("button", { name: "Open", exact: true }).click();
  await page.locator("dialog").first().waitFor({ state: "detached" });
  await loaded(page);
  return shown(page);
}

scenario("a pasted picture is read, corrected by keys, and played on", FOR_SITE, async (page) => {
  const review = await paste(page, drawn(GARDEN));
  await review.getByText("5×5, with exactly one solution.").waitFor();
  await page.keyboard.press("0");
  await review.getByText("5×5, with no solution.").waitFor();
  for (const key of ["2", "ArrowLeft", "x"]) await page.keyboard.press(key);
  await review.getByText("Row 1, column 1, left side: Cross").waitFor();
  const { lines, crosses } = await goOn(page, review);
  assert.deepEqual([lines, crosses], [["0-1"], ["0-6"]]);
});

scenario("on a small phone, a tap settles a doubtful cell", SMALL_PHONE, async (page) => {
  const review = await paste(page, drawn(GARDEN), [0.46, 0.45, 0.08, 0.1]);
  await review.getByText("Row 3, column 3:").waitFor();
  await review.getByRole("button", { name: "Open anyway" }).waitFor();
  await audit(page);
  await review.getByRole("button", { name: "Empty" }).tap();
  await review.getByText("5×5, with exactly one solution.").waitFor();
  assert.deepEqual((await goOn(page, review)).lines, ["0-1"]);
});

scenario("the board is read again between corners that are dragged", {}, async (page) => {
  const review = await paste(page, drawn(GARDEN));
  await press(page, "Move corners");
  const centre = async (name) => {
    const { x, y, width, height } = await review.getByRole("button", { name }).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [[, top], [, bottom]] = [await centre("Top left"), await centre("Bottom left")];
  for (const name of ["Bottom left", "Bottom right"]) {
    const [x, y] = await centre(name);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - (bottom - top) / 5);
    await page.mouse.up();
  }
  await page.locator(".scan:not(.busy) input[placeholder='4']").waitFor();
  await press(page, "Done");
  await review.getByText("5×4").waitFor();
});

scenario("our own picture opens as it is, with its title", {}, async (page) => {
  await page.goto("./");
  await ready(page);
  await press(page, "Open");
  const file = { name: "a.png", mimeType: "image/png", buffer: drawn(GARDEN) };
  await page.locator("input[capture]").setInputFiles(file);
  await tab(page).getByRole("heading", { name: "Garden" }).waitFor();
});
