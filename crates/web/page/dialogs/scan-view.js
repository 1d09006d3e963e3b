// A picture with its reading drawn over it, or with the handles of the board's corners.

import { el, fill, svg } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { isCell } from "./scan-reading.js";

/** @import { Point, Scan } from "../engine/types.js" */
/** @import { Place, Reading } from "./scan-reading.js" */

/** @type {Record<string, Point | undefined>} */
export const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** In pixels of the screen: the radius of a handle, how far a key moves it, and a cell that a finger can hit. */
const HANDLE = 20;
const KEY_STEP = 3;
const TOUCHABLE_CELL = 56;
/** A handle that keys move counts as dropped after this pause. */
const KEY_PAUSE_MS = 500;
/** The room round a board, in cells. */
const MARGIN = 0.7;

export class ScanView {
  #image = svg("image", { preserveAspectRatio: "none" });
  #overlay = svg("g");
  #cursor = svg("g", { class: "scan-cursor" });
  #handles = svg("g");
  canvas = svg("svg", { tabindex: 0, role: "application" }, this.#image, this.#overlay, this.#cursor, this.#handles);
  element = el("div", { class: "scan-frame" }, this.canvas);
  /** @type {Point} */
  #size = [1, 1];
  /** How many cells fit in the frame's width and height without zoom. @type {Point} */
  #cells = [1, 1];
  #isZoomed = false;

  /** @param {Scan} scan */
  setPicture({ jpeg, width, height }) {
    this.#size = [width, height];
    Object.entries({ href: `data:image/jpeg;base64,${jpeg}`, width, height }).forEach(([name, value]) =>
      this.#image.setAttribute(name, String(value)),
    );
  }

  /** Where in the picture a pointer is. @param {MouseEvent} event @returns {Point} */
  pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.canvas.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** @param {Reading} reading @param {Place} chosen */
  showReading(reading, chosen) {
    const { pitch, places, board } = reading;
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const all = board.dots.map((dot) => dot[axis]);
      return [Math.min(...all) - MARGIN * pitch, Math.max(...all) + MARGIN * pitch];
    });
    this.#cells = [(right - left) / pitch, (bottom - top) / pitch];
    this.#frame(left, top, right - left, bottom - top, t("scan-board"));
    this.#overlay.setAttribute("stroke-width", String(pitch / 9));
    this.#cursor.setAttribute("stroke-width", String(pitch / 14));
    const doubts = reading.doubts.map((place) => halo(reading, place, "scan-doubt"));
    fill(this.#overlay, ...doubts, ...places.map((place) => glyph(reading, place)));
    fill(this.#cursor, halo(reading, chosen, ""));
    fill(this.#handles);
    if (this.#isZoomed) this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Makes the cells large enough for a finger, or has the board fit again. @param {boolean} isZoomed */
  zoom(isZoomed) {
    this.#isZoomed = isZoomed;
    const fitted = Math.min(this.element.clientWidth / this.#cells[0], this.element.clientHeight / this.#cells[1]);
    const [width, height] = this.#cells.map((cells) => `${cells * Math.max(TOUCHABLE_CELL, 1.5 * fitted)}px`);
    Object.assign(this.canvas.style, isZoomed ? { width, height } : { width: "", height: "" });
    if (isZoomed) this.#cursor.scrollIntoView({ block: "center", inline: "center" });
  }

  /** Shows the whole picture. The handles change `corners`. @param {Point[]} corners @param {() => void} onDrop */
  showCorners(corners, onDrop) {
    this.zoom(false);
    const [width, height] = this.#size;
    const margin = Math.max(width, height) / 18;
    this.#frame(-margin, -margin, width + 2 * margin, height + 2 * margin, t("scan-corners"));
    const pixel = 1 / (this.canvas.getScreenCTM()?.a ?? 1);
    const outline = svg("polygon", { class: "scan-outline", points: corners.join(" ") });
    let pause = 0;
    const handles = corners.map(([cx, cy], corner) => {
      /** @param {Point} point */
      const move = (point) => {
        const [x, y] = point.map((at, axis) => Math.min(Math.max(at, 0), this.#size[axis]));
        corners[corner] = [x, y];
        [handle.cx.baseVal.value, handle.cy.baseVal.value] = [x, y];
        outline.setAttribute("points", corners.join(" "));
      };
      /** From the pointer to the corner, so that a finger need not cover it. @type {Point | undefined} */
      let grip;
      const handle = svg("circle", {
        class: "scan-handle",
        cx,
        cy,
        r: HANDLE * pixel,
        tabindex: 0,
        role: "button",
        "aria-label": t("scan-corner", { corner }),
        onpointerdown: (/** @type {PointerEvent} */ event) => {
          const [x, y] = this.pointAt(event);
          grip = [corners[corner][0] - x, corners[corner][1] - y];
          handle.setPointerCapture(event.pointerId);
        },
        onpointermove: (/** @type {PointerEvent} */ event) => {
          const [x, y] = this.pointAt(event);
          if (grip) move([x + grip[0], y + grip[1]]);
        },
        onlostpointercapture: () => {
          grip = undefined;
          onDrop();
        },
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          const step = STEPS[event.key]?.map((sign) => sign * KEY_STEP * pixel * (event.shiftKey ? 5 : 1));
          if (!step) return;
          event.preventDefault();
          move([corners[corner][0] + step[0], corners[corner][1] + step[1]]);
          clearTimeout(pause);
          pause = window.setTimeout(() => handle.isConnected && onDrop(), KEY_PAUSE_MS);
        },
      });
      return handle;
    });
    this.showDots([]);
    fill(this.#cursor);
    fill(this.#handles, outline, ...handles);
  }

  /** Shows the lattice that was found between the corners. @param {Point[]} dots */
  showDots(dots) {
    fill(this.#overlay, svg("path", { class: "scan-dots", d: dots.map((dot) => `M${dot}h0`).join("") }));
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} label */
  #frame(x, y, width, height, label) {
    this.canvas.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.canvas.setAttribute("aria-label", label);
    this.element.style.aspectRatio = `${width} / ${height}`;
  }
}

/** A cell's outline, or a lozenge round an edge. @param {Reading} reading @param {Place} place @param {string} look */
function halo({ board }, place, look) {
  const [first, last] = place.dots.map((dot) => board.dots[dot]);
  const [x, y] = place.centre;
  const [dx, dy] = [(last[1] - first[1]) / 4, (first[0] - last[0]) / 4];
  const points = isCell(place)
    ? place.dots.map((dot) => board.dots[dot])
    : [first, [x + dx, y + dy], last, [x - dx, y - dy]];
  return svg("polygon", { class: look, points: points.join(" ") });
}

/** A clue goes in its cell's corner, so that the picture's own shows beside it. @param {Reading} reading @param {Place} place */
function glyph({ board, pitch }, { value, dots, centre: [x, y] }) {
  if (value === null) return undefined;
  const arm = pitch / 8;
  if (value === "line")
    return svg("path", { class: "scan-line", d: `M${dots.map((dot) => board.dots[dot]).join("L")}` });
  if (value === "cross") {
    const d = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x - arm} ${y + arm}L${x + arm} ${y - arm}`;
    return svg("path", { class: "scan-cross", d, "stroke-width": arm / 2 });
  }
  const place = { x: x + 0.29 * pitch, y: y + 0.4 * pitch, "font-size": 0.44 * pitch };
  return svg("text", { class: "scan-clue", ...place }, String(value));
}
