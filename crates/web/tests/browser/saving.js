// What a user does with saved work, and the mishaps that it must survive.

import { readFile } from "node:fs/promises";
import { button, fromMenu, loaded, press, ready, endGesture, tab } from "./player.js";

export const list = (page) => page.getByRole("dialog", { name: "Your games and drafts" });
export const rows = (page) => list(page).locator(".work:not(.deleted)");
export const row = (page, name) => rows(page).filter({ has: page.getByText(name, { exact: true }) });
export const heading = (page, name) => tab(page).getByRole("heading", { name, exact: true }).waitFor();
export const fixture = (name) => readFile(new URL(`fixtures/${name}`, import.meta.url), "utf8");

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export async function goTo(page, name) {
  await page.getByRole("link", { name, exact: true }).click();
  await page.locator(`.tab-${name.toLowerCase()}:not([hidden])`).waitFor({ state: "attached" });
  await loaded(page);
}

export async function secondTab(page, address = "./") {
  const other = await page.context().newPage();
  await other.goto(address);
  await ready(other);
  return other;
}

export async function openList(page) {
  await fromMenu(page, "Your games and drafts");
  await list(page).waitFor();
}

export async function closeList(page) {
  await list(page).getByRole("button", { name: "Close" }).click();
  await list(page).waitFor({ state: "detached" });
  await loaded(page);
}

/** Each row as its name and its progress, sorted. */
export async function listed(page) {
  await openList(page);
  const texts = await rows(page).locator(".work-words").allInnerTexts();
  await closeList(page);
  return texts.map((text) => text.split("\n").slice(0, 2).join(": ")).sort();
}

export async function reopen(page, name) {
  await openList(page);
  await row(page, name).getByText(name, { exact: true }).click();
  await heading(page, name);
  await ready(page);
}

/** With the list open. */
export async function fromRow(page, name, action) {
  await row(page, name).getByRole("button", { name: "Rename, copy or delete" }).click();
  await press(page, action);
}

export async function rename(page, name, newName) {
  await fromRow(page, name, "Rename");
  await page.getByRole("textbox", { name: "Name" }).fill(newName);
  await page.keyboard.press("Enter");
  await row(page, newName).waitFor();
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFile(await download.path(), "utf8");
}

export const exportAll = (page) => downloaded(page, () => press(page, "Export all"));

export async function importAll(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").click()]);
  await chooser.setFiles({ name: "all.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

/** A link to the game in hand, with its lines and crosses. */
export async function progressLink(page) {
  await press(page, "Share");
  await page.getByRole("switch", { name: "Include my lines" }).check();
  await button(page, "Copy").and(page.locator(":enabled")).waitFor();
  const link = await page.getByLabel("Exported puzzle").inputValue();
  await press(page, "Close");
  await endGesture(page);
  return link;
}

/** To be called before the first visit. It lets `setEngine` stand between a tab and its server or its workers. */
export function wireEngine(page) {
  return page.context().addInitScript(() => {
    const state = () => sessionStorage.getItem("engine");
    async function isUp() {
      while (state() === "slow") await new Promise((resolve) => setTimeout(resolve, 20));
      return state() !== "down";
    }
    const [{ fetch }, { postMessage }] = [window, Worker.prototype];
    window.fetch = async (address, options) => {
      if (address === "/engine" && !(await isUp())) throw new TypeError("Failed to fetch");
      return fetch(address, options);
    };
    Worker.prototype.postMessage = async function (message) {
      if (typeof message !== "string" || (await isUp())) postMessage.call(this, message);
      else this.dispatchEvent(new ErrorEvent("error"));
    };
  });
}

/** "up", "down" or "slow", for this tab and across its reloads. */
export const setEngine = (page, state) => page.evaluate((state) => sessionStorage.setItem("engine", state), state);
