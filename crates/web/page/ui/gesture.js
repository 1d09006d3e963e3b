// A gesture does one thing. If the first half of a double-click or double-tap changes what lies under the pointer,
// the second half is not for whatever has come there: a board behind a dialog, or the next row of a list.

/** How soon after a release, and how many pixels from it, a press is the second half of a double one. */
const DOUBLE = { mouse: { ms: 500, pixels: 6 }, touch: { ms: 400, pixels: 36 } };

/** @typedef {{x: number, y: number, time: number, isMouse: boolean, control: Element | null, isSpent: boolean}} Press */

/** The latest press, unless a key has come since. @type {Press | undefined} */
let latest;
/** The press before it, if the two make a double one. @type {Press | undefined} */
let firstHalf;

/** @param {number} x @param {number} y */
function controlAt(x, y) {
  const element = document.elementFromPoint(x, y);
  return element?.closest("button, a, label") ?? element;
}

/** Says that the latest press has moved things about within one element, as a zoom does. */
export function spendGesture() {
  if (latest) latest.isSpent = true;
}

/** Whether the latest press is the second half of a gesture that has already had its effect. */
export function isSpentGesture() {
  return !!firstHalf && (firstHalf.isSpent || controlAt(firstHalf.x, firstHalf.y) !== firstHalf.control);
}

/** Whether the user last used a pointer, and not the keyboard. */
export const isPointing = () => !!latest;

/** @param {PointerEvent} event */
function notePress({ clientX: x, clientY: y, timeStamp: time, pointerType }) {
  const isMouse = pointerType === "mouse";
  const { ms, pixels } = DOUBLE[isMouse ? "mouse" : "touch"];
  const isSecond = latest && time - latest.time < ms && Math.hypot(x - latest.x, y - latest.y) < pixels;
  firstHalf = isSecond ? latest : undefined;
  latest = { x, y, time, isMouse, control: controlAt(x, y), isSpent: false };
}

/** Mouse clicks are counted by the system, to the user's own setting. Not every browser counts taps. @param {MouseEvent} event */
function dropSpentClick(event) {
  if ((latest?.isMouse && event.detail !== 2) || !event.isTrusted || !isSpentGesture()) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", notePress, true);
addEventListener("pointerup", ({ timeStamp }) => latest && (latest.time = timeStamp), true);
addEventListener("keydown", () => (latest = firstHalf = undefined), true);
// The press of a double-click would select the word under it.
for (const name of /** @type {const} */ (["mousedown", "click"])) addEventListener(name, dropSpentClick, true);
