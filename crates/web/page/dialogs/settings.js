import { changeSettings, onSettings, settings } from "../store/settings.js";
import { choice, field, toggle } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";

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

export function openSettings() {
  return new Dialog(t("settings")).show([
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
