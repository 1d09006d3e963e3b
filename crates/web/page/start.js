// Loads the words before anything else, since modules word their labels as soon as they are imported.

import { wantedLanguage } from "./store/language.js";
import { language, loadLanguage, t } from "./ui/words.js";

/** `index.html` comes in English, so that it shows before any script runs. */
function translateShell() {
  document.documentElement.lang = language;
  document.querySelector("meta[name=description]")?.setAttribute("content", t("page-description"));
  document.querySelector("nav")?.setAttribute("aria-label", t("sections"));
  const tabs = { play: t("tab-play"), learn: t("tab-learn"), set: t("tab-set"), queens: t("tab-queens") };
  for (const [name, label] of Object.entries(tabs))
    document.querySelector(`nav a[href="#${name}"]`)?.replaceChildren(label);
}

// Without its catalogue, the page still works in English.
loadLanguage(wantedLanguage())
  .catch(() => {})
  .then(translateShell)
  .then(() => import("./app.js"));
