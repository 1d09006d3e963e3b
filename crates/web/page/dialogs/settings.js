import { choice, field, toggle } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { changeSettings, onSettings, settings } from "../ui/settings.js";

const SWITCHES = /** @type {const} */ ([
  ["dimFinished", "Dim finished clues", "A clue fades once it has its lines."],
  ["markBroken", "Mark broken rules", "Rings a clue that cannot be met, a branch or a dead end."],
  ["autoCross", "Auto-cross", "Fades out the edges that plainly cannot be lines."],
  ["followLines", "Follow forced lines", "A line carries on while it has only one way to go."],
  ["colourPaths", "Colour separate paths", "Shows which ends belong together."],
]);
const THEMES = [
  { value: "auto", label: "System" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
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
  return new Dialog("Settings").show([
    field("Theme", choice("Theme", THEMES, settings.theme, (theme) => changeSettings({ theme })).element),
    field(
      "Aids",
      el(
        "div",
        {},
        ...aidSwitches(true),
        toggle("Show the timer", settings.showTimer, (showTimer) => changeSettings({ showTimer })),
      ),
    ),
  ]);
}
