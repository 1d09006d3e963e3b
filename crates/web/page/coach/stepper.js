import { iconButton } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** Buttons that go back and forth through `count` frames. @param {number} count @param {(index: number) => void} show */
export function stepper(count, show) {
  let at = 0;
  const previous = iconButton("previous", t("previous-step"), () => go(at - 1));
  const next = iconButton("next", t("next-step"), () => go(at + 1));
  const place = el("span", { class: "stepper-place" });

  /** @param {number} index */
  function go(index) {
    at = Math.max(0, Math.min(count - 1, index));
    previous.disabled = at === 0;
    next.disabled = at === count - 1;
    place.textContent = `${at + 1} / ${count}`;
    show(at);
  }

  return { element: el("div", { class: "stepper" }, previous, place, next), go, at: () => at };
}
