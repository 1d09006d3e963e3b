// Sorts mouse, pen and finger movements into taps, strokes, pans and pinches.

import { isGestureConsumed } from "../ui/gesture.js";
import { UNIT, between, distance } from "./graph.js";

/** @import { Point } from "../engine/types.js" */
/** @import { BoardView, Press, Stroke } from "./view.js" */

/** How many pixels a press may wander and still be a tap. */
const SLOP = { mouse: 5, touch: 9 };

/** @param {BoardView} view @param {HTMLElement} surface */
export function listenToPointers(view, surface) {
  const { camera } = view;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** A press that has not yet moved. @type {{at: Point, press: Press} | undefined} */
  let waiting;
  /** @type {Stroke | undefined} */
  let stroke;

  /** @param {MouseEvent} event @returns {Point} */
  function locate(event) {
    const { left, top } = surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  function abandon() {
    stroke?.cancel();
    stroke = waiting = undefined;
  }

  /** A fast drag skips pixels, so the stroke is given the points between. @param {Point} from @param {Point} to */
  function extend(from, to) {
    const steps = Math.ceil(distance(from, to) / (0.08 * UNIT * camera.scale));
    for (let step = 1; step <= steps; step++) stroke?.move(camera.toBoard(between(from, to, step / steps)));
  }

  surface.addEventListener("pointerdown", (event) => {
    const at = locate(event);
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    abandon();
    if (pointers.size > 1 || event.button === 1 || isGestureConsumed()) return;
    const secondary = event.button === 2 || event.ctrlKey;
    waiting = { at, press: { point: camera.toBoard(at), secondary, touch: event.pointerType !== "mouse" } };
  });

  surface.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), locate(event)];
    if (!from) return view.hover(event.pointerType === "touch" ? undefined : camera.toBoard(to));
    if (waiting) {
      if (distance(waiting.at, to) < SLOP[waiting.press.touch ? "touch" : "mouse"]) return;
      view.hover(undefined);
      stroke = view.beginStroke(waiting.press);
      waiting = undefined;
    }
    pointers.set(event.pointerId, to);
    if (stroke) return extend(from, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoom(distance(to, other) / Math.max(1, distance(from, other)), between(from, other, 0.5));
    camera.pan((to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size);
    view.moved();
  });

  surface.addEventListener("pointerup", (event) => {
    pointers.delete(event.pointerId);
    if (waiting) view.tap(waiting.press);
    stroke?.end();
    stroke = waiting = undefined;
  });
  surface.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    abandon();
  });
  surface.addEventListener("pointerleave", () => view.hover(undefined));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      // A pinch on a trackpad comes as a wheel with Ctrl, in small steps.
      const steps = Math.max(-40, Math.min(40, event.deltaY * pixels * (event.ctrlKey ? 2 : 0.4)));
      camera.zoom(Math.exp(-steps / 200), locate(event));
      camera.pan(-event.deltaX * pixels, 0);
      view.moved();
    },
    { passive: false },
  );
}
