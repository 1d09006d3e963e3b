import { boardPicker } from "../dialogs/board-picker.js";
import { allVariants, rulesPicker } from "../dialogs/rules-picker.js";
import { ask } from "../engine/client.js";
import { changeSettings, settings } from "../store/settings.js";
import { button, choice, field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { sentence } from "../ui/text.js";
import { today } from "../ui/time.js";
import { t } from "../ui/words.js";

/** @import { Cut, Level, Opened } from "../engine/types.js" */
/** @typedef {Opened & {level?: Level}} Graded */

const LEVELS = {
  easy: t("level-easy-note"),
  medium: t("level-medium-note"),
  hard: t("level-hard-note"),
  expert: t("level-expert-note"),
};

/** @param {Cut & {level: string, rules?: string[]}} wanted @param {AbortSignal} signal */
export function generate({ tiling, width, height, level, rules }, signal) {
  const seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  return ask("generate", { tiling, width, height, seed, level: /** @type {Level} */ (level), rules }, { signal });
}

/** The puzzle for the player's own date. @param {AbortSignal} signal */
export const daily = (signal) => ask("daily", { date: today() }, { signal });

/** @returns {Promise<Graded | undefined>} */
export function chooseNewGame() {
  /** @type {Dialog<Graded>} */
  const dialog = new Dialog(t("new-game"), "broad");
  const picker = boardPicker(settings);
  let level = /** @type {Level} */ (settings.level);
  const meaning = el("p", { class: "muted" }, LEVELS[level]);
  const options = /** @type {Level[]} */ (Object.keys(LEVELS)).map((value) => ({
    value,
    label: t("level-name", { level: value }),
  }));
  const levels = choice(t("level"), options, level, (value) => (meaning.textContent = LEVELS[(level = value)]));

  const variant = el("details", { class: "variant" }, el("summary", {}, t("variant-rules")));
  /** @type {ReturnType<typeof rulesPicker> | undefined} */
  let rules;
  allVariants().then(
    (variants) => variant.append((rules = rulesPicker(variants, [])).element),
    (error) => variant.append(sentence(error)),
  );

  function start() {
    const cut = picker.cut();
    if (!cut) return;
    dialog.attempt(async (signal) => {
      const made = await generate({ ...cut, level, rules: rules?.chosen() }, signal);
      changeSettings({ ...cut, level });
      dialog.close(made);
    });
  }

  const openDaily = () => dialog.attempt(async (signal) => dialog.close(await daily(signal)));
  const starter = button(t("start"), start, { look: "primary" });
  starter.autofocus = true;
  return dialog.show(
    [...picker.fields, field(t("level"), el("div", { class: "stack" }, levels.element, meaning)), variant],
    [
      button(t("stop"), () => dialog.cancel(), { look: "while-busy" }),
      button(t("todays-puzzle"), openDaily, { icon: "calendar", look: "unless-busy" }),
      starter,
    ],
  );
}
