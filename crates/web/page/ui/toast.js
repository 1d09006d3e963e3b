import { el } from "./dom.js";

const SHOWN_MS = 6000;

/** A passing message at the foot of the page. @param {string} text */
export function toast(text) {
  const message = el("p", { class: "toast" }, text);
  document.querySelector(".toasts")?.replaceChildren(message);
  setTimeout(() => message.remove(), SHOWN_MS);
}
