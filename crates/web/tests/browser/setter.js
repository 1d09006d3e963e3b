// What a setter does and sees.

import { button, frame, loaded, open, press, ready, shown, tab } from "./player.js";

export const faces = (...indices) => indices.map((face) => ({ face }));
export const pick = (page, name) => tab(page).getByRole("radio", { name, exact: true }).check();

/** The findings, once the engine has said all that it will. */
export async function report(page) {
  await loaded(page);
  const settled = tab(page).locator(".report[data-state=settled]");
  await settled.waitFor();
  await frame(page);
  return settled.innerText();
}

export async function enterSet(page) {
  await page.goto("./#set");
  await ready(page);
  await report(page);
}

/** Presses a button, which on a phone is in the menu. */
export async function choose(page, name) {
  if (!(await button(page, name).isVisible())) await press(page, "More");
  await press(page, name);
}

export async function newDraft(page, tiling, width, height) {
  await choose(page, "New draft");
  await page.getByRole("radio", { name: tiling, exact: true }).check();
  await page.getByLabel("Width").fill(String(width));
  await page.getByLabel("Height").fill(String(height));
  await press(page, "Start");
  await tab(page).getByText(`${tiling} ${width}×${height}`).waitFor({ state: "attached" });
  await page.locator("dialog").waitFor({ state: "detached" });
  await loaded(page);
}

export async function exported(page, format) {
  await choose(page, "Export");
  await page.getByLabel("Format").selectOption(format);
  await button(page, "Copy").and(page.locator(":enabled")).waitFor();
  const text = await page.getByLabel("Exported puzzle").inputValue();
  await press(page, "Close");
  return text;
}

export const openDraft = open;

export async function retitle(page, title) {
  await choose(page, "Title and author");
  await page.getByRole("textbox", { name: "Title" }).fill(title);
  await page.keyboard.press("Enter");
  await tab(page).getByRole("heading", { name: title }).waitFor();
}

export const clues = async (page) => (
  await report(page),
  (await shown(page)).clues.map((clue) => clue ?? ".").join("")
);

export async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}
