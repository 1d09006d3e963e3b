// The Play tab.

import { cutOf, ruleNames } from "../board/describe.js";
import { Card } from "../coach/card.js";
import { check } from "../coach/check.js";
import { Hints } from "../coach/hints.js";
import { watch } from "../coach/watch.js";
import { why } from "../coach/why.js";
import { exportPuzzle } from "../dialogs/export.js";
import { openPuzzle } from "../dialogs/open.js";
import { aidSwitches } from "../dialogs/settings.js";
import { ask } from "../engine/client.js";
import { settings } from "../store/settings.js";
import { Table } from "../table/table.js";
import { button, iconButton, menu } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { idleMessage } from "./idle-message.js";
import { Loader } from "./loader.js";
import { chooseNewGame, daily, generate } from "./new-game.js";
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
  const card = new Card(table, () => idleMessage(session, titlebar.tally, actions));
  const hints = new Hints(card);
  const session = new Session(table, hints, () => titlebar.describe());
  const loader = new Loader(lock);
  let isShown = false;

  /**
   * Says whether the game was opened.
   * @param {string} title @param {(signal: AbortSignal) => Promise<Found>} find @param {string} failure
   */
  async function load(title, find, failure = t("did-not-work")) {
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
    const others = table.game ? [] : [button(t("new-game"), newGame, { look: "small" })];
    const choices = [...others, button(t("try-again"), retry, { look: "small primary" })];
    card.say({ title, icon: "alert", tone: "error", body: [el("p", {}, sentence(error))], actions: choices });
  }

  /** @param {Graded | undefined} opened */
  const begin = (opened) => opened && load(t("opening-puzzle"), () => gameFor(opened));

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
      return load(t("making-puzzle"), (signal) =>
        generate({ ...cut, level, rules: ruleNames(puzzle) }, signal).then(gameFor),
      );
    }),
    daily: () => load(t("making-daily"), (signal) => daily(signal).then(gameFor)),
    open: async () => begin(await openPuzzle()),
    share: onGame((game) => exportPuzzle(game.opened.puzzle, game.ownPosition())),
    edit: onGame((game) => shell.go("set", { ...game.opened, lines: [], crosses: [] })),
    restart: move(() => session.restart()),
    checkpoint: move((game) => table.state?.isSolved || game.checkpoint()),
    keep: move((game) => game.keep()),
    goBack: move((game) => game.goBack()),
    check: () => check(card),
    hint: () => hints.more().then(() => session.noteHints()),
    why: onGame(() => (table.isPicking ? card.dismiss() : why(card, hints).then(() => session.noteHints()))),
    watch: onGame(async () => (await watch(card)) && session.noteWatched()),
    pause: () => pause(!!cover.hidden && !table.state?.isSolved),
  };
  /** @type {Record<string, (() => unknown) | undefined>} */
  const keys = {
    h: actions.hint,
    w: () => (table.isPicking ? table.endPicking(table.view.cursorPlace("edge")?.index) : actions.why()),
    c: actions.check,
    t: actions.checkpoint,
    n: actions.newGame,
    p: actions.pause,
    escape: () => card.dismiss(),
  };

  const cover = el(
    "div",
    { class: "cover", hidden: true },
    el("h2", {}, t("paused")),
    button(t("resume"), actions.pause, { icon: "play", look: "primary" }),
  );
  const titlebar = new Titlebar(
    session,
    actions.pause,
    iconButton("plus", t("new-game"), actions.newGame, "narrow-only"),
    menu(t("more"), [
      { label: t("todays-puzzle"), icon: "calendar", action: actions.daily },
      { label: t("saved-work"), icon: "list", action: shell.openList },
      { label: t("open"), icon: "open", action: actions.open, look: "narrow-only" },
      { label: t("share"), icon: "share", action: actions.share, look: "narrow-only" },
      { label: t("watch-solve"), icon: "eye", action: actions.watch },
      { label: t("start-again"), icon: "restart", action: actions.restart },
      { label: t("edit-in-set"), icon: "edit", action: actions.edit },
    ]),
  );
  const starters = el(
    "div",
    { class: "starters wide-only" },
    button(t("new-game"), actions.newGame, { icon: "plus", title: t("new-game-tip") }),
    button(t("open"), actions.open, { icon: "open" }),
    button(t("share"), actions.share, { icon: "share" }),
  );
  const moves = el(
    "div",
    { class: "moves" },
    table.undoButton,
    table.redoButton,
    button(t("try"), actions.checkpoint, {
      icon: "flag",
      look: "stacked",
      title: t("try-tip"),
    }),
    button(t("check"), actions.check, { icon: "check", look: "stacked", title: t("check-tip") }),
    button(t("why"), actions.why, { icon: "help", look: "stacked hint", title: t("why-tip") }),
    button(t("hint"), actions.hint, { icon: "hint", look: "stacked hint", title: t("hint-again-tip") }),
  );
  const dock = el("div", { class: "dock" }, table.tools.element, moves);
  const aids = el("div", { class: "aids wide-only" }, el("h3", { class: "caption" }, t("aids")), ...aidSwitches(false));
  const notes = el("div", { class: "notes" }, card.element, aids);
  root.append(
    el(
      "div",
      { class: "workspace table" },
      el("div", { class: "head" }, titlebar.element, titlebar.progress, starters),
      el("div", { class: "stage" }, table.rules.element, table.view, cover, loader.element),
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
    cover.hidden = !isPaused;
    lock();
  }

  function lock() {
    table.view.inert = dock.inert = card.element.inert = !cover.hidden || loader.isBusy;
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
    const title = t("link-failed");
    const isOpened = await load(t("opening-link"), find, title);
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
      const failure = t("game-failed");
      if (handed && "savedId" in handed)
        load(t("opening-game"), (signal) => savedGame(handed.savedId, signal), failure);
      else if (handed) begin(handed);
      else if (location.hash.includes("=")) follow(location.href);
      else if (loader.isBusy) return;
      else if (!table.game) load(t("setting-up"), firstGame, failure);
      else if (session.entry?.deletedAt) load(t("opening-game"), lastGame, failure);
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
      if (!cover.hidden && action !== actions.pause) return false;
      action?.();
      return action ? event.key !== "Escape" : table.key(event);
    },
    receive: async (source) => begin(await openPuzzle(source)),
  };
}
