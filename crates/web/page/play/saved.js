// Finds the game to play: a saved one, or a new one for a puzzle that has none.

import { ask } from "../engine/client.js";
import { Game } from "../game/game.js";
import { hasReached, idOf, recorder, restore } from "../game/record.js";
import { assess } from "../game/rules.js";
import { bookmark, lastWork, setBookmark } from "../store/bookmarks.js";
import { read } from "../store/entries.js";
import { saveOpenWorks } from "../store/open-work.js";
import { settings } from "../store/settings.js";
import { gamePrefix, isReadable, newHeader, openableWorks } from "../store/works.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { generate } from "./new-game.js";

/** @import { GameEntry } from "../store/types.js" */
/** @import { Graded } from "./new-game.js" */
/** @typedef {{game: Game, entry: GameEntry, isUnsaved?: boolean}} Found */

/** Whether the saved marks fit the board. If so, the game takes them. @param {Game} game @param {GameEntry} entry */
function takesUp(game, entry) {
  try {
    restore(game, entry);
    return true;
  } catch {
    return false;
  }
}

/**
 * Takes a puzzle up where it was left. Lines and crosses that come with it never replace the player's: unless a
 * saved game has been through that very position, they make a game of their own.
 * @param {Graded} opened @returns {Promise<Found>}
 */
export async function gameFor(opened) {
  saveOpenWorks();
  const game = new Game(opened);
  const prefix = gamePrefix(idOf(game));
  const hasMarks = opened.lines.length + opened.crosses.length > 0;
  for (const entry of /** @type {GameEntry[]} */ (await openableWorks(prefix))) {
    if (!takesUp(game, entry)) continue;
    if (hasMarks ? !hasReached(game, opened) : entry.attempts[0].given === "all") continue;
    if (hasMarks && !hasReached(game, opened, 0)) toast(t("played-on"));
    // The same puzzle may come with credits that it lacked, or without those that it had.
    const { title, author, source, cut } = { ...entry.puzzle, ...opened.puzzle };
    const puzzle = { ...opened.puzzle, title, author, source, cut };
    game.opened = { ...opened, puzzle };
    const isUnsaved = title !== entry.puzzle.title || author !== entry.puzzle.author;
    return { game, entry: { ...entry, puzzle, level: opened.level ?? entry.level }, isUnsaved };
  }
  return newGame(opened, prefix);
}

/** @param {Graded} opened @param {string} prefix @returns {Found} */
function newGame(opened, prefix) {
  const game = new Game(opened);
  game.setEdges(opened);
  game.commit();
  const { isSolved } = assess(game, game.edges);
  const given = isSolved ? "all" : game.history.length ? "some" : undefined;
  if (isSolved) game.history = [];
  /** @type {GameEntry} */
  const entry = {
    ...newHeader(prefix),
    kind: "game",
    puzzle: opened.puzzle,
    level: opened.level,
    isSolved,
    attempts: [{ from: 0, seconds: 0, hints: 0, isWon: isSolved, given }],
    ...recorder(game)(),
  };
  return { game, entry, isUnsaved: true };
}

/** Whatever goes wrong, the entry is left as it is. @param {string} id @param {AbortSignal} signal @returns {Promise<Found>} */
export async function savedGame(id, signal) {
  saveOpenWorks();
  const find = async () => {
    const entry = await read(id);
    if (entry?.kind === "game" && isReadable(entry)) return entry;
    throw new Error(t("game-gone"));
  };
  const game = new Game(await ask("open", { puzzle: (await find()).puzzle }, { signal }));
  // Read again, since it may have been played on while the engine answered.
  const entry = await find();
  if (!takesUp(game, entry)) throw new Error(t("marks-misfit"));
  return { game, entry: { ...entry, puzzle: game.opened.puzzle } };
}

/** The last game, or else a new one. @param {AbortSignal} signal */
export async function lastGame(signal) {
  const last = await lastWork("game");
  return last ? savedGame(last.id, signal) : gameFor(await generate(settings, signal));
}

/** The puzzle newly given to the command, or else the last game, or else a new one. @param {AbortSignal} signal */
export async function firstGame(signal) {
  const { opened } = await ask("start", {}, { signal });
  const given = opened && idOf(new Game(opened));
  const isReload = performance
    .getEntriesByType("navigation")
    .some((entry) => "type" in entry && entry.type !== "navigate");
  if (!opened || !given || (isReload && given === bookmark("given"))) return lastGame(signal);
  setBookmark("given", given);
  return gameFor(opened);
}
