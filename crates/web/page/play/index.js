// The Play tab.

import { Card } from "../coach/card.js";
import { check } from "../coach/check.js";
import { Hints } from "../coach/hints.js";
import { watch } from "../coach/watch.js";
import { exportPuzzle } from "../dialogs/export.js";
import { openPuzzle } from "../dialogs/open.js";
import { aidSwitches } from "../dialogs/settings.js";
import { ask } from "../engine/client.js";
import { Table } from "../table/table.js";
import { button, iconButton, menu } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { sentence } from "../ui/text.js";
import { cutOf } from "./describe.js";
import { Loader } from "./loader.js";
import { chooseNewGame, daily, generate } from "./new-game.js";
import { restingMessage } from "./rest.js";
import { firstGame, gameFor, lastGame, savedGame } from "./saved.js";
import { Session } from "./session.js";
import { Titlebar } from "./titlebar.js";

/** @import { Shell, Tab } from "../app.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Graded } from "./new-game.js" */
/** @import { Found } from "./saved.js" */

/** @param {HTMLElement} root @param {Shell} shell @returns {Tab} */
export function mount(root, shell) {
  const table = new Table();
  /** @type {Card} */
  const card = new Card(table, () => restingMessage(session, titlebar.tally, actions));
  const hints = new Hints(card);
  const session = new Session(table, hints, () => titlebar.describe());
  const loader = new Loader(lock);
  let isShown = false;

  /**
   * Says whether the game was opened.
   * @param {string} title @param {(signal: AbortSignal) => Promise<Found>} find @param {string} failure
   */
  async function load(title, find, failure = "That did not work") {
    card.dismiss();
    pause(false);
    try {
      const found = await loader.wait(title, find);
      if (!found) return false;
      session.begin(found);
    } catch (error) {
      offerRetry(failure, error, () => load(title, find, failure));
      return false;
    }
    titlebar.describe();
    card.dismiss();
    pause(false);
    return true;
  }

  /** @param {string} title @param {unknown} error @param {() => unknown} retry */
  function offerRetry(title, error, retry) {
    const others = table.game ? [] : [button("New game", newGame, { look: "small" })];
    const choices = [...others, button("Try again", retry, { look: "small primary" })];
    card.say({ title, icon: "alert", tone: "error", body: [el("p", {}, sentence(error))], actions: choices });
  }

  /** @param {Graded | undefined} opened */
  const begin = (opened) => opened && load("Opening the puzzle", () => gameFor(opened));

  /** An action that needs a game. @param {(game: Game) => unknown} action */
  const onGame = (action) => () => {
    pause(false);
    if (table.game && !loader.isBusy) action(table.game);
  };

  /** An action that makes a move. @param {(game: Game) => void} change */
  const move = (change) =>
    onGame((game) => {
      card.dismiss();
      change(game);
      table.finish();
    });

  async function newGame() {
    begin(await chooseNewGame());
  }

  const actions = {
    newGame,
    another: onGame(({ opened: { puzzle } }) => {
      const cut = cutOf(puzzle);
      if (!cut) return newGame();
      const level = session.level ?? settings.level;
      return load("Making a puzzle", (signal) => generate({ ...cut, level }, signal).then(gameFor));
    }),
    daily: () => load("Making today's puzzle", (signal) => daily(signal).then(gameFor)),
    open: async () => begin(await openPuzzle()),
    share: onGame((game) => exportPuzzle(game.opened.puzzle, game.position())),
    edit: onGame((game) => shell.go("set", { ...game.opened, lines: [], crosses: [] })),
    restart: move(() => session.restart()),
    checkpoint: move((game) => table.state?.isSolved || game.checkpoint()),
    keep: move((game) => game.keep()),
    goBack: move((game) => game.goBack()),
    check: () => check(card),
    hint: () => hints.more().then(() => session.noteHints()),
    watch: onGame(async () => (await watch(card)) && session.noteWatched()),
    pause: () => pause(!!curtain.hidden && !table.state?.isSolved),
  };
  /** @type {Record<string, (() => unknown) | undefined>} */
  const keys = {
    h: actions.hint,
    c: actions.check,
    t: actions.checkpoint,
    n: actions.newGame,
    p: actions.pause,
    escape: () => card.dismiss(),
  };

  const curtain = el(
    "div",
    { class: "curtain", hidden: true },
    el("h2", {}, "Paused"),
    button("Resume", actions.pause, { icon: "play", look: "primary" }),
  );
  const titlebar = new Titlebar(
    session,
    actions.pause,
    iconButton("plus", "New game", actions.newGame, "narrow-only"),
    menu("More", [
      { label: "Today's puzzle", icon: "calendar", action: actions.daily },
      { label: "Your games and drafts", icon: "list", action: shell.openList },
      { label: "Open", icon: "open", action: actions.open, look: "narrow-only" },
      { label: "Share", icon: "share", action: actions.share, look: "narrow-only" },
      { label: "Watch the solve", icon: "eye", action: actions.watch },
      { label: "Start again", icon: "restart", action: actions.restart },
      { label: "Edit in Set", icon: "edit", action: actions.edit },
    ]),
  );
  const starters = el(
    "div",
    { class: "starters wide-only" },
    button("New game", actions.newGame, { icon: "plus", title: "New game (N)" }),
    button("Open", actions.open, { icon: "open" }),
    button("Share", actions.share, { icon: "share" }),
  );
  const moves = el(
    "div",
    { class: "moves" },
    table.undoButton,
    table.redoButton,
    button("Try", actions.checkpoint, {
      icon: "flag",
      look: "stacked",
      title: "Set a checkpoint, to try an idea and come back (T)",
    }),
    button("Check", actions.check, { icon: "check", look: "stacked", title: "Am I right so far? (C)" }),
    button("Hint", actions.hint, { icon: "hint", look: "stacked hint", title: "Hint; again for more (H)" }),
  );
  const dock = el("div", { class: "dock" }, table.tools.element, moves);
  const aids = el("div", { class: "aids wide-only" }, el("h3", { class: "caption" }, "Aids"), ...aidSwitches(false));
  const notes = el("div", { class: "notes" }, card.element, aids);
  root.append(
    el(
      "div",
      { class: "workspace table" },
      el("div", { class: "head" }, titlebar.element, titlebar.progress, starters),
      el("div", { class: "stage" }, table.view, curtain, loader.element),
      dock,
      notes,
    ),
  );

  function runClock() {
    session.clock.run(isShown && !document.hidden && !table.view.inert && !!table.game && !session.attempt.isWon);
  }

  /** @param {boolean} isPaused */
  function pause(isPaused) {
    if (isPaused) card.dismiss();
    curtain.hidden = !isPaused;
    lock();
  }

  function lock() {
    table.view.inert = dock.inert = card.element.inert = !curtain.hidden || loader.isBusy;
    runClock();
  }

  /** @param {string} link */
  async function follow(link) {
    /** @type {unknown} */
    let failure;
    /** A link that cannot be read still leaves the player with a game. @param {AbortSignal} signal */
    const find = (signal) =>
      ask("read", { text: link }, { signal }).then(gameFor, (error) => {
        if (table.game || signal.aborted) throw error;
        failure = error;
        return firstGame(signal);
      });
    const title = "The link could not be opened";
    const isOpened = await load("Opening the link", find, title);
    if (isOpened && failure) offerRetry(title, failure, () => follow(link));
    // From here on a reload carries on with the game, and does not open the link again.
    if (table.game && location.href === link) history.replaceState(history.state, "", "#play");
  }

  table.onChange((changed) => {
    runClock();
    card.afterMove(changed);
  });
  document.addEventListener("visibilitychange", runClock);
  return {
    show(handed) {
      isShown = true;
      runClock();
      const failure = "The game could not be opened";
      if (handed && "savedId" in handed)
        load("Opening the game", (signal) => savedGame(handed.savedId, signal), failure);
      else if (handed) begin(handed);
      else if (location.hash.includes("=")) follow(location.href);
      else if (loader.isBusy) return;
      else if (!table.game) load("Setting up", firstGame, failure);
      else if (session.entry?.deletedAt) load("Opening the game", lastGame, failure);
    },
    hide() {
      isShown = false;
      runClock();
      card.dismiss();
    },
    key(event) {
      const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys[event.key.toLowerCase()];
      if (loader.isBusy && event.key === "Escape") loader.cancel();
      if (loader.isBusy) return false;
      if (!curtain.hidden && action !== actions.pause) return false;
      action?.();
      return action ? event.key !== "Escape" : table.key(event);
    },
    receive: async (source) => begin(await openPuzzle(source)),
  };
}
