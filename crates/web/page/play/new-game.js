import { boardPicker } from "../dialogs/board-picker.js";
import { ask } from "../engine/client.js";
import { button, choice, field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { changeSettings, settings } from "../ui/settings.js";
import { capitalise, today } from "../ui/text.js";

/** @import { Cut, Level, Opened } from "../engine/types.js" */
/** @typedef {Opened & {level?: Level}} Graded */

const LEVELS = {
  easy: "Counting, and patterns of clues.",
  medium: "Patterns of lines, and arcs at corners.",
  hard: "Inside and outside, and what must connect.",
  expert: "Suppositions: try an edge, and see it fail.",
};

/** @param {Cut & {level: string}} wanted @param {AbortSignal} signal */
export function generate({ tiling, width, height, level }, signal) {
  const seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  return ask("generate", { tiling, width, height, seed, level: /** @type {Level} */ (level) }, { signal });
}

/** The puzzle for the player's own date. @param {AbortSignal} signal */
export const daily = (signal) => ask("daily", { date: today() }, { signal });

/** @returns {Promise<Graded | undefined>} */
export function chooseNewGame() {
  /** @type {Dialog<Graded>} */
  const dialog = new Dialog("New game", "broad");
  const picker = boardPicker(settings);
  let level = /** @type {Level} */ (settings.level);
  const meaning = el("p", { class: "muted" }, LEVELS[level]);
  const options = /** @type {Level[]} */ (Object.keys(LEVELS)).map((value) => ({ value, label: capitalise(value) }));
  const levels = choice("Level", options, level, (value) => (meaning.textContent = LEVELS[(level = value)]));

  function start() {
    const cut = picker.cut();
    if (!cut) return;
    dialog.attempt(async (signal) => {
      const made = await generate({ ...cut, level }, signal);
      changeSettings({ ...cut, level });
      dialog.close(made);
    });
  }

  const openDaily = () => dialog.attempt(async (signal) => dialog.close(await daily(signal)));
  const starter = button("Start", start, { look: "primary" });
  starter.autofocus = true;
  return dialog.show(
    [...picker.fields, field("Level", el("div", { class: "stack" }, levels.element, meaning))],
    [
      button("Stop", () => dialog.cancel(), { look: "while-busy" }),
      button("Today's puzzle", openDaily, { icon: "calendar", look: "unless-busy" }),
      starter,
    ],
  );
}
