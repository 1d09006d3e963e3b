// Keeps `data-theme` on the root in step with the setting and the system, and fires "themechange".

import { changeSettings, onSettings, settings } from "./store/settings.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const { dataset } = document.documentElement;

function apply() {
  const theme = settings.theme === "auto" ? (prefersDark.matches ? "dark" : "light") : settings.theme;
  if (dataset.theme === theme) return;
  dataset.theme = theme;
  dispatchEvent(new Event("themechange"));
}

export function followTheme() {
  prefersDark.addEventListener("change", apply);
  onSettings(apply);
  apply();
}

export function toggleTheme() {
  changeSettings({ theme: dataset.theme === "dark" ? "light" : "dark" });
}
