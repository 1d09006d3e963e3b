// The player's preferences.

import { ScreenState } from "./state.js";

const DEFAULTS = {
  theme: "auto",
  dimFinished: true,
  markBroken: true,
  autoCross: true,
  followLines: false,
  colourPaths: false,
  showTimer: true,
  tiling: "square",
  width: 7,
  height: 7,
  level: "easy",
};

/** @typedef {typeof DEFAULTS} Settings */

const NAMES = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULTS));

/** @type {ScreenState<unknown>} */
export const settingsState = new ScreenState(
  "settings",
  1,
  (value, name) => typeof value === typeof DEFAULTS[/** @type {keyof Settings} */ (name)],
);
/** @type {(() => void)[]} */
const listeners = [];

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS };

function refresh() {
  for (const name of NAMES) Object.assign(settings, { [name]: settingsState.get(name) ?? DEFAULTS[name] });
  listeners.forEach((listener) => listener());
}
settingsState.onChange(refresh);

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  for (const [name, value] of Object.entries(changes)) settingsState.set(name, value);
  refresh();
}

/** @param {() => void} listener */
export function onSettings(listener) {
  listeners.push(listener);
}
