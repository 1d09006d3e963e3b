// A seeded random walk over every screen, in two tabs, with reloads and an engine that fails. A plain model says what
// each piece of work should be. It is held against the screen at each step, and at the end all of it must be reachable.
// WALK_SEED and WALK_STEPS choose another walk.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { closeList, fromRow, goTo, list, openList, rename, reopen, row } from "../saving.js";
import { setEngine, wireEngine } from "../saving.js";
import { click, fromMenu, open, press, ready, endGesture, shown, tab } from "../player.js";
import { seeded } from "../random.js";
import { choose, faces } from "../setter.js";
import { scenario } from "../suite.js";

const SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 130);
const TIMEOUT_MS = 30_000;
/** These edges can close no loop, so no game is won. */
const EDGES = { Play: ["0-1", "1-2", "2-3", "4-5", "9-10", "14-15"], Learn: ["0-1", "1-2", "3-4", "4-5"] };
const SQUARES = ["a1", "b3", "c5", "d7"];

const toggled = (items, item) => (items.includes(item) ? items.filter((it) => it !== item) : [...items, item].sort());

const awaitStore = (page) =>
  page.evaluate(async () => {
    const { flush, read } = await import(new URL("store/entries.js", document.querySelector("script").src));
    await flush();
    await read("");
  });

/** A game, draft or lesson: every state that Undo and Redo can reach. */
class Work {
  at = 0;

  constructor(screen, name, start) {
    Object.assign(this, { screen, names: [name], states: [start] });
  }

  get name() {
    return this.names[this.at];
  }

  get state() {
    return this.states[this.at];
  }

  edit(state) {
    if (String(state) === String(this.state)) return;
    this.names.splice(this.at + 1, Infinity, this.name);
    this.states.splice(++this.at, Infinity, state);
  }

  /** A draft's new name is one more step to undo. */
  rename(name) {
    if (this.screen !== "Set") return void this.names.fill(name);
    const { state } = this;
    this.states.splice(++this.at, 0, state);
    this.names = this.states.map((_, at) => (at < this.at ? this.names[at] : name));
  }
}

class Walk {
  random = seeded(SEED);
  log = [];
  works = [];
  lesson = new Work("Learn", "Numbers count lines", []);
  queens = { 8: [], 9: [] };
  isDark = false;
  /** The tab in use, and the other. Each has its page, its screen, its size of chessboard and the works in hand. */
  tabs = [];
  #names = 0;

  get here() {
    return this.tabs[0];
  }

  get work() {
    return this.here.screen === "Learn" ? this.lesson : this.here[this.here.screen];
  }

  pick(items) {
    return items[this.random(items.length)];
  }

  newName() {
    return `Work ${++this.#names}`;
  }

  async go(screen) {
    await goTo(this.here.page, screen);
    this.here.screen = screen;
  }

  /** Each has clues of its own, so that no two are one puzzle. */
  async begin() {
    const { page, screen } = this.here;
    const title = this.newName();
    const rows = [this.#names.toString(4).padStart(3, "0"), "...", "..."];
    await open(page, { title, clues: rows });
    this.works.push((this.here[screen] = new Work(screen, title, screen === "Set" ? [...rows.join("")] : [])));
    await endGesture(page);
  }

  async reopen(work) {
    await reopen(this.here.page, work.name);
    Object.assign(this.here, { screen: work.screen, [work.screen]: work });
  }

  async seen() {
    const { page, screen } = this.here;
    const isDark = (await page.locator("html").getAttribute("data-theme")) === "dark";
    const title = await tab(page).getByRole("heading", { level: 2 }).first().textContent();
    if (screen === "Queens") {
      const queens = await page.locator('[data-holds$="queen"]').evaluateAll((all) => all.map((it) => it.ariaLabel));
      return { isDark, title, state: queens.map((label) => label.split(",")[0]).sort() };
    }
    const { lines, clues } = await shown(page);
    return { isDark, title, state: screen === "Set" ? clues.map((clue) => String(clue ?? ".")) : lines };
  }

  /** The other tab's changes take a moment to arrive. */
  async check() {
    const { screen, size } = this.here;
    const { name, state } = screen === "Queens" ? { name: `${size} queens`, state: this.queens[size] } : this.work;
    const start = Date.now();
    for (;;) {
      try {
        return assert.deepEqual(await this.seen(), { isDark: this.isDark, title: name, state });
      } catch (error) {
        if (Date.now() - start > TIMEOUT_MS) throw error;
        await sleep(50);
      }
    }
  }

  /** Afterwards, the chessboard has the size that either tab chose last. */
  async reload() {
    await this.here.page.reload();
    this.here.size = undefined;
  }
}

const BOARDS = ["Play", "Set", "Learn"];
const LISTS = ["Play", "Set"];
const ALL = [...BOARDS, "Queens"];
const idle = (walk) => walk.works.filter((work) => !walk.tabs.some((it) => it[work.screen] === work));

/** What each action does to the page and to the model. */
const ACTIONS = {
  async mark(walk, { page, screen }) {
    const edge = walk.pick(EDGES[screen]);
    await click(page, [edge.split("-").map(Number)]);
    walk.work.edit(toggled(walk.work.state, edge));
  },
  async typeClue(walk, { page }) {
    const [face, clue] = [walk.random(9), walk.pick([..."0123."])];
    await click(page, faces(face));
    await page.keyboard.press(clue);
    walk.work.edit(walk.work.state.with(face, clue));
  },
  async clear({ work }, { page, screen }) {
    await (screen === "Set" ? choose(page, "Erase every clue") : fromMenu(page, "Start again"));
    work.edit(screen === "Set" ? work.state.map(() => ".") : []);
    await endGesture(page);
  },
  async undo({ work }, { page }, passesNames = false) {
    // Until the end, no two pieces of work may share a name, as a copy's old one would.
    if (!passesNames && work.names[work.at - 1] !== work.name && work.at > 0) return;
    await page.keyboard.press("z");
    work.at = Math.max(0, work.at - 1);
  },
  async redo({ work }, { page }) {
    await page.keyboard.press("y");
    work.at = Math.min(work.states.length - 1, work.at + 1);
  },
  async placeQueen(walk, { page, size }) {
    const square = walk.pick(SQUARES);
    await page.getByRole("button", { name: new RegExp(`^${square}\\b`) }).click();
    walk.queens[size] = toggled(walk.queens[size], square);
  },
  async resize(walk, here) {
    await press(here.page, here.size === 8 ? "Larger board" : "Smaller board");
    here.size = 17 - here.size;
  },
  async switchTheme(walk, { page }) {
    await press(page, "Switch between light and dark");
    walk.isDark = !walk.isDark;
  },
  begin: (walk) => walk.begin(),
  async reopen(walk, { page }) {
    await walk.reopen(walk.pick(walk.works.filter(({ isDeleted }) => !isDeleted)));
    await endGesture(page);
  },
  async renameOrCopy(walk, { page }) {
    const work = walk.pick(walk.works.filter(({ isDeleted }) => !isDeleted));
    const name = walk.newName();
    await openList(page);
    if (walk.random(2)) {
      await fromRow(page, work.name, "Copy");
      await rename(page, `${work.name} (copy)`, name);
      const copy = Object.assign(new Work(), structuredClone(work));
      for (const next of [`${work.name} (copy)`, name]) copy.rename(next);
      walk.works.push(copy);
    } else {
      await rename(page, work.name, name);
      work.rename(name);
    }
    await closeList(page);
    await endGesture(page);
  },
  async remove(walk, { page }) {
    const work = walk.pick(idle(walk).filter(({ isDeleted }) => !isDeleted));
    if (!work) return;
    await openList(page);
    await fromRow(page, work.name, "Delete");
    work.isDeleted = true;
    await closeList(page);
    await endGesture(page);
  },
  go: (walk, { screen }) => walk.go(walk.pick(ALL.filter((other) => other !== screen))),
  // A headless browser sends no events for this, and a person is slower than the disk.
  async switchTab(walk, { page }) {
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await awaitStore(page);
    const [{ page: next }] = walk.tabs.reverse();
    await next.bringToFront();
    await next.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await awaitStore(next);
  },
  reload: (walk) => walk.reload(),
  async reloadWithoutEngine(walk, { page }) {
    await setEngine(page, "down");
    await walk.reload();
    await tab(page).getByText("The engine").waitFor();
    await setEngine(page, "up");
    await press(page, walk.here.screen === "Learn" ? "Dismiss" : "Try again");
    if (walk.here.screen === "Learn") await walk.reload();
    await endGesture(page);
  },
  async reopenWithoutEngine(walk, { page, screen }) {
    const work = walk.pick(walk.works.filter((it) => it.screen === screen && !it.isDeleted));
    await setEngine(page, "down");
    await openList(page);
    await row(page, work.name).getByText(work.name, { exact: true }).click();
    await page.getByText("could not be opened").waitFor();
    await setEngine(page, "up");
    await endGesture(page);
  },
};

/** Each action's screens, and how often it is chosen there. */
const CHANCES = {
  mark: [["Play", "Learn"], 9],
  typeClue: [["Set"], 9],
  clear: [LISTS, 1],
  undo: [BOARDS, 3],
  redo: [BOARDS, 1],
  placeQueen: [["Queens"], 5],
  resize: [["Queens"], 2],
  switchTheme: [ALL, 1],
  begin: [LISTS, 1],
  reopen: [LISTS, 1],
  renameOrCopy: [LISTS, 1],
  remove: [LISTS, 1],
  go: [ALL, 4],
  switchTab: [ALL, 3],
  reload: [ALL, 2],
  reloadWithoutEngine: [BOARDS, 1],
  reopenWithoutEngine: [LISTS, 1],
};

async function step(walk) {
  const { here } = walk;
  const able = Object.entries(CHANCES).filter(([, [screens]]) => screens.includes(here.screen));
  const name = walk.pick(able.flatMap(([name, [, weight]]) => Array(weight).fill(name)));
  walk.log.push(`${here.screen}: ${name}`);
  await ACTIONS[name](walk, here);
  await settle(walk);
}

async function settle(walk) {
  const { here } = walk;
  if (here.screen === "Queens")
    here.size ??= parseInt(await tab(here.page).getByRole("heading", { level: 2 }).textContent());
  else await ready(here.page);
  await walk.check();
}

/** In a new tab, opens each piece of work, and goes through all of its undo and redo. */
async function reachAll(walk) {
  const page = await walk.here.page.context().newPage();
  for (const { page } of walk.tabs) await page.goto("about:blank");
  walk.tabs = [{ page, screen: "Queens" }];
  await page.goto("./#queens");
  await settle(walk);
  await ACTIONS.resize(walk, walk.here);
  await settle(walk);
  await walk.go("Learn");
  await settle(walk);
  await walk.go("Play");
  for (const work of walk.works) {
    walk.log.push(`reach ${work.name}`);
    if (work.isDeleted) {
      await openList(page);
      await page.getByText(/^Deleted \(/).click();
      const deleted = list(page).locator(".deleted", { has: page.getByText(work.name, { exact: true }) });
      await deleted.getByRole("button", { name: "Restore" }).click();
      await closeList(page);
    }
    await walk.reopen(work);
    await walk.check();
    while (work.at < work.states.length - 1) await ACTIONS.redo(walk, walk.here);
    for (await walk.check(); work.at > 0; await walk.check()) await ACTIONS.undo(walk, walk.here, true);
  }
}

scenario(`after a random walk, all work is still reachable (seed ${SEED})`, {}, async (page) => {
  const walk = new Walk();
  await wireEngine(page);
  try {
    for (const each of [page, await page.context().newPage()]) {
      walk.tabs.unshift({ page: each });
      await each.goto("./#queens");
      for (const screen of ["Set", "Play"]) {
        await walk.go(screen);
        await walk.begin();
      }
    }
    for (let i = 0; i < STEPS; i++) await step(walk);
    await reachAll(walk);
  } catch (error) {
    console.error(walk.log.join("\n"));
    throw error;
  }
});
