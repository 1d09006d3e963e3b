// The shell: the masthead, and the tabs, each of which is loaded when it is first shown.

import { openHelp } from "./dialogs/help.js";
import { openSettings } from "./dialogs/settings.js";
import { takeShared } from "./engine/transport.js";
import { openStore } from "./store/index.js";
import { chooseWork } from "./store/list.js";
import { storageNotice } from "./store/notice.js";
import { followTheme, toggleTheme } from "./theme.js";
import { iconButton } from "./ui/controls.js";
import { el, isTyping, sourceIn } from "./ui/dom.js";
import { toast } from "./ui/toast.js";
import { t } from "./ui/words.js";

/** @import { Opened } from "./engine/types.js" */

/** @typedef {Opened | {savedId: string}} Handover A puzzle, or a game or draft in the store. */

/**
 * What `mount(root, shell)` in `NAME/index.js` returns. Its styles are in `NAME/NAME.css`.
 * @typedef {object} Tab
 * @property {(handed?: Handover) => void} [show] Called each time, and after the list of saved work closes.
 * @property {() => void} [hide]
 * @property {(event: KeyboardEvent) => boolean} [key] A key pressed outside any field or dialog. True if used.
 * @property {(source: string | File) => void} [receive] Text or a file, pasted or dropped on the page.
 */
/** @typedef {{go: (tab: string, handed?: Handover) => Promise<void>, openList: () => Promise<void>}} Shell */

const notice = openStore().then(() => {
  const made = storageNotice(openList);
  document.querySelector("main")?.before(made.element);
  return made;
});
const links = new Map(
  [...document.querySelectorAll("nav a")].map((link) => [link.getAttribute("href")?.slice(1), link]),
);
/** @type {Map<string, Promise<{root: HTMLElement, tab: Tab}>>} */
const mounted = new Map();
/** @type {{root: HTMLElement, tab: Tab} | undefined} */
let current;
let wanted = "";

/** @param {string} name */
async function mount(name) {
  const sheet = el("link", { rel: "stylesheet", href: import.meta.resolve(`./${name}/${name}.css`) });
  const styled = new Promise((resolve, reject) => Object.assign(sheet, { onload: resolve, onerror: reject }));
  document.head.append(sheet);
  const [module] = await Promise.all([import(`./${name}/index.js`), styled, notice]);
  const root = el("section", { class: `tab tab-${name}`, hidden: true, "aria-label": links.get(name)?.textContent });
  document.querySelector("main")?.append(root);
  return { root, tab: /** @type {Tab} */ (module.mount(root, { go, openList })) };
}

/** @param {string} name @param {Handover} [handed] */
async function show(name, handed) {
  wanted = name;
  if (!mounted.has(name)) mounted.set(name, mount(name));
  const next = await mounted.get(name)?.catch(() => void mounted.delete(name));
  if (!next) return toast(t("section-failed"));
  (await notice).settle();
  if (wanted !== name) return;
  if (current && current !== next) {
    current.tab.hide?.();
    current.root.hidden = true;
  }
  current = next;
  for (const [other, link] of links) link.ariaCurrent = other === name ? "page" : null;
  next.root.hidden = false;
  next.tab.show?.(handed);
}

/** @type {Shell["go"]} */
function go(name, handed) {
  if (location.hash !== `#${name}`) history.pushState(null, "", `#${name}`);
  return show(name, handed);
}

async function openList() {
  const work = await chooseWork();
  if (work) await go(work.kind === "draft" ? "set" : "play", { savedId: work.id });
  else if (["play", "set"].includes(wanted)) await show(wanted);
}

/** Any fragment that names no tab is for Play, which reads the puzzle in it. */
function route() {
  const [name] = location.hash.slice(1).split("/");
  return show(links.has(name) ? name : "play");
}

/** @param {Event} event */
const isForTab = (event) => !event.defaultPrevented && !isTyping(event) && !document.querySelector("dialog[open]");

/** @param {Event} event @param {DataTransfer | null} data */
function receive(event, data) {
  const source = sourceIn(data);
  if (!source || !isForTab(event)) return;
  event.preventDefault();
  current?.tab.receive?.(source);
}

followTheme();
document
  .querySelector(".masthead-actions")
  ?.append(
    iconButton("help", t("controls"), openHelp),
    iconButton("theme", t("switch-theme"), toggleTheme, "wide-only"),
    iconButton("settings", t("settings"), openSettings),
  );
addEventListener("hashchange", route);
addEventListener("keydown", (event) => {
  if (!isForTab(event)) return;
  if (current?.tab.key?.(event)) event.preventDefault();
  else if (event.key === "?") openHelp();
});
addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  receive(event, event.dataTransfer);
  // Left to itself, the browser would replace the page with the file.
  if (event.dataTransfer?.files.length) event.preventDefault();
});
// A private window may refuse its caches, and then nothing can have been shared.
Promise.all([takeShared().catch(() => undefined), route()]).then(([shared]) => {
  if (shared) current?.tab.receive?.(shared);
});
