// What dialogs and menus share. While one is open the page behind takes no input, and a click outside or Back closes it.

import { isGestureConsumed } from "./gesture.js";

/**
 * Back needs a history entry to leave, so an "upper" copy of the page's own, "lower" entry is pushed. It stays when
 * the modal closes, since `history.back()` would race with the next navigation, and is stepped over from then on.
 * @returns {"lower" | "upper" | undefined}
 */
const layer = () => history.state?.modalLayer;
let previous = { layer: layer(), address: location.href };

/** Shows a dialog, and takes it off the page once it is closed. @param {HTMLDialogElement} dialog @param {Element} parent */
export function showModal(dialog, parent) {
  /** The backdrop's events are reported on the dialog itself. @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    const { left, top, right, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => (beganOutside = isOutside(event) && !isGestureConsumed()));
  // Not until the click, so that no part of the press reaches the page behind.
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  parent.append(dialog);
  dialog.showModal();
  pushUpperEntry();
}

function pushUpperEntry() {
  if (layer() === "upper") return;
  history.replaceState({ ...history.state, modalLayer: "lower" }, "");
  history.pushState({ ...history.state, modalLayer: "upper" }, "");
  previous = { layer: "upper", address: location.href };
}

addEventListener("popstate", () => {
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  const crossing = previous.address === location.href ? `${previous.layer} to ${layer()}` : "";
  previous = { layer: layer(), address: location.href };
  if (crossing === "upper to lower" && open.length) {
    open.pop()?.close();
    if (open.length) pushUpperEntry();
  } else if (crossing === "upper to lower") history.back();
  else if (crossing === "lower to upper") history.forward();
  else open.forEach((dialog) => dialog.close());
});
