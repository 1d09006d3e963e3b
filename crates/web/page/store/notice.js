// Says that work is at risk, for as long as it is.

import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { onRisk, risk } from "./risk.js";

const BRIEFLY = {
  full: t("storage-full"),
  unavailable: t("storage-unavailable"),
  evictable: t("storage-evictable"),
};

export const EXPLANATIONS = {
  full: t("storage-full-note"),
  unavailable: t("storage-unavailable-note"),
  evictable: t("storage-evictable-note"),
};

/**
 * On a phone the notice takes room from the board, which must not move under a finger. So there, unless saving
 * has failed, a toast speaks first, and the notice waits for `settle`.
 * @param {() => void} offerExport
 */
export function storageNotice(offerExport) {
  const element = el("aside", { class: "storage-notice", "aria-label": t("storage"), "aria-live": "polite" });
  /** @type {ReturnType<typeof risk>} */
  let shown;

  function render() {
    const now = risk();
    if (now === shown) return;
    element.classList.toggle("waiting", !shown && now === "evictable");
    element.classList.toggle("urgent", now !== "evictable");
    shown = now;
    const words = now && [icon("alert"), el("span", {}, BRIEFLY[now]), el("b", {}, t("back-up"))];
    fill(element, words && el("button", { type: "button", onclick: offerExport }, ...words));
  }

  const settle = () => element.classList.remove("waiting");
  render();
  settle();
  onRisk(() => {
    const before = shown;
    render();
    if (shown && !before && element.isConnected && !element.offsetHeight)
      toast(t("storage-toast", { risk: BRIEFLY[shown] }));
  });
  return { element, settle };
}
