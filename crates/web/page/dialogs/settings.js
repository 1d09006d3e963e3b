import { backlog, flush } from "../store/entries.js";
import { reloadInLanguage, rememberLanguage } from "../store/language.js";
import { saveOpenWorks } from "../store/open-work.js";
import { changeSettings, onSettings, settings } from "../store/settings.js";
import { languages } from "../ui/catalogue.js";
import { choice, field, toggle } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { language, t } from "../ui/words.js";

const SWITCHES = /** @type {const} */ ([
  ["dimFinished", t("aid-dim"), t("aid-dim-note")],
  ["markBroken", t("aid-broken"), t("aid-broken-note")],
  ["autoCross", t("aid-cross"), t("aid-cross-note")],
  ["followLines", t("aid-follow"), t("aid-follow-note")],
  ["colourPaths", t("aid-colour"), t("aid-colour-note")],
]);
const THEMES = [
  { value: "auto", label: t("theme-system") },
  { value: "light", label: t("theme-light") },
  { value: "dark", label: t("theme-dark") },
];

/** A switch for each aid. @param {boolean} withNotes */
export function aidSwitches(withNotes) {
  return SWITCHES.map(([key, label, note]) => {
    const control = toggle(label, settings[key], (on) => changeSettings({ [key]: on }), withNotes ? note : undefined);
    // The same setting has a switch in the dialog and beside the board.
    const input = /** @type {HTMLInputElement} */ (control.control);
    if (!withNotes) onSettings(() => (input.checked = settings[key]));
    return Object.assign(control, { title: withNotes ? "" : note });
  });
}

/** Every screen words its labels once, so a new language takes a reload. That waits until all work is saved. @param {string} tag */
async function changeLanguage(tag) {
  rememberLanguage(tag);
  saveOpenWorks();
  await flush();
  if (tag === language) return;
  if (backlog.entries.length) throw new Error(t("language-must-wait"));
  reloadInLanguage(tag);
}

export function openSettings() {
  const dialog = new Dialog(t("settings"));
  const options = languages.map(([tag, name]) =>
    el("option", { value: tag, lang: tag, selected: tag === language }, name),
  );
  const picker = el("select", { onchange: () => dialog.attempt(() => changeLanguage(picker.value)) }, ...options);
  return dialog.show([
    field(t("language"), picker),
    field(t("theme"), choice(t("theme"), THEMES, settings.theme, (theme) => changeSettings({ theme })).element),
    field(
      t("aids"),
      el(
        "div",
        {},
        ...aidSwitches(true),
        toggle(t("show-timer"), settings.showTimer, (showTimer) => changeSettings({ showTimer })),
      ),
    ),
  ]);
}
