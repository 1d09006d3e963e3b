// Says that work is at risk, for as long as it is.

import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { onRisk, risk } from "./risk.js";

const BRIEFLY = {
  full: "Storage is full: new work is not saved.",
  unavailable: "This browser is not saving your work.",
  evictable: "This browser may erase your work.",
};

export const EXPLANATIONS = {
  full: "The browser's storage is full, so your latest work will be lost when this tab closes. Export all to keep it. To make room, delete games or drafts, and then erase them.",
  unavailable:
    "The browser is not letting this page save, so your latest work may be lost when this tab closes. Export all to keep it.",
  evictable:
    "This browser has not agreed to keep your work. It may erase it when short of space, and Safari does after a week without a visit. Export all to keep a copy.",
};

/**
 * On a phone the notice takes room from the board, which must not move under a finger. So there, unless saving
 * has failed, a toast speaks first, and the notice waits for `settle`.
 * @param {() => void} offerExport
 */
export function storageNotice(offerExport) {
  const element = el("aside", { class: "storage-notice", "aria-label": "Storage", "aria-live": "polite" });
  /** @type {ReturnType<typeof risk>} */
  let shown;

  function render() {
    const now = risk();
    if (now === shown) return;
    element.classList.toggle("waiting", !shown && now === "evictable");
    element.classList.toggle("urgent", now !== "evictable");
    shown = now;
    const words = now && [icon("alert"), el("span", {}, BRIEFLY[now]), el("b", {}, "Back up")];
    fill(element, words && el("button", { type: "button", onclick: offerExport }, ...words));
  }

  const settle = () => element.classList.remove("waiting");
  render();
  settle();
  onRisk(() => {
    const before = shown;
    render();
    if (shown && !before && element.isConnected && !element.offsetHeight)
      toast(`${BRIEFLY[shown]} To back it up, see Your games and drafts.`);
  });
  return { element, settle };
}
