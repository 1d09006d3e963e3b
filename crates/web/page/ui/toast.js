import { el } from "./dom.js";

const SHOWN_MS = 6000;

/** A passing message that a press dismisses. @param {string} text */
export function toast(text) {
  const message = el("p", { class: "toast", onclick: () => message.remove() }, text);
  document.querySelector(".toasts")?.replaceChildren(message);
  setTimeout(() => message.remove(), SHOWN_MS);
}
