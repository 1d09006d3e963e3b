// Any planar board, to look at and to act on. It knows no rules: its owner says what to draw.

import { iconButton } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { spendGesture } from "../ui/gesture.js";
import { badgeScale } from "./badges.js";
import { Camera } from "./camera.js";
import { Cursor } from "./cursor.js";
import { UNIT, boxOf } from "./graph.js";
import { Locator } from "./locator.js";
import { Overlay } from "./overlay.js";
import { Painter } from "./painter.js";
import { listenToPointers } from "./pointer.js";

/** @import { Point } from "../engine/types.js" */
/** @import { Graph, Kind, Place } from "./graph.js" */
/** @import { Light } from "./overlay.js" */
/** @import { Picture } from "./picture.js" */

/** @typedef {{point: Point, secondary: boolean, touch: boolean}} Press `secondary` is the right button, or X. */
/** @typedef {{move: (point: Point) => void, end: () => void, cancel: () => void}} Stroke */

/**
 * @typedef {object} Input
 * @property {Kind} target What presses and the cursor pick.
 * @property {(place: Place, press: Press) => void} tap A click or a tap, or Space, Enter or X at the cursor.
 * @property {(place: Place, press: Press) => Stroke | undefined} [drag] Without a stroke, the drag pans.
 * @property {(place: Place) => void} [travel] Shift and an arrow moved along this edge, or into this face.
 * @property {(place: Place, event: KeyboardEvent) => boolean} [key] Gets each key first. True if used.
 * @property {(place: Place) => string} [describe] For screen readers.
 */

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowRight: 0, ArrowDown: Math.PI / 2, ArrowLeft: Math.PI, ArrowUp: -Math.PI / 2 };
/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4, 0: 0 };
/** Below the first scale there is no room in a cell for a letter beside the clue, so a hint zooms to the second. */
const [CRAMPED_SCALE, READING_SCALE] = [1.05, 1.25];
const SMALLEST_CELL_FOR_TOUCH = 20;

export class BoardView extends HTMLElement {
  camera = new Camera();
  overlay = new Overlay();
  /** Keeps the cursor in view after a click too, as when typing into faces. */
  alwaysShowCursor = false;
  #canvas = el("canvas");
  #voice = el("div", { class: "visually-hidden", "aria-live": "polite" });
  #surface = el(
    "div",
    { class: "board-surface", role: "application", tabindex: 0 },
    this.overlay.under,
    this.#canvas,
    this.overlay.over,
  );
  /** @type {{graph: Graph, locator: Locator, painter: Painter, cursor: Cursor} | undefined} */
  #board;
  /** @type {Input | undefined} */
  #input;
  /** @type {Picture} */
  #picture = { clues: [] };
  #isKeyboard = false;
  #hovered = "";
  #frame = 0;
  #badgeSize = 1;
  /** The groups of lights that hold badges, which are laid out anew at each zoom. @type {Map<string, Light[]>} */
  #labelled = new Map();

  /** @param {string} label */
  constructor(label) {
    super();
    this.#surface.ariaLabel = label;
    const zoom = el(
      "div",
      { class: "board-zoom" },
      iconButton("fit", "Fit the board", () => this.fit()),
      iconButton("zoomOut", "Zoom out", () => this.#zoom(1 / 1.4)),
      iconButton("zoomIn", "Zoom in", () => this.#zoom(1.4)),
    );
    this.append(this.#surface, zoom, this.#voice);
    listenToPointers(this, this.#surface);
    this.#surface.addEventListener("keydown", (event) => this.key(event) && event.preventDefault());
    this.#surface.addEventListener("pointerdown", () => this.#showCursor(false));
    this.#surface.addEventListener("focus", () => this.#showCursor(this.#surface.matches(":focus-visible")));
    this.#surface.addEventListener("blur", () => this.#showCursor(false));
    addEventListener("themechange", () => this.moved());
    new ResizeObserver(() => this.#resize()).observe(this);
  }

  get graph() {
    return this.#board?.graph;
  }

  /** What was last drawn. */
  get picture() {
    return this.#picture;
  }

  /** How the board answers the user. With none, it only pans and zooms. @param {Input | undefined} input */
  set input(input) {
    this.#input = input;
    this.hover(undefined);
    this.#showCursor(this.#isKeyboard);
  }

  /** Shows a new, blank board, fitted to the frame. @param {Graph} graph */
  show(graph) {
    const locator = new Locator(graph);
    this.#board = {
      graph,
      locator,
      painter: new Painter(this.#canvas, locator, this.camera),
      cursor: new Cursor(graph),
    };
    this.#picture = { clues: [] };
    this.style.setProperty("--weight", String(graph.weight));
    this.overlay.clear();
    this.#labelled.clear();
    this.camera.bounds = graph.bounds;
    this.fit();
    this.#showCursor(false);
  }

  /** Only what differs from the last picture is repainted, so pass all of it each time. @param {Picture} picture */
  draw(picture) {
    this.#picture = picture;
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  /** Replaces a named group of highlights. @param {string} name @param {Light[]} lights */
  light(name, lights) {
    if (!this.#board) return;
    if (lights.some(({ label }) => label)) this.#labelled.set(name, lights);
    else this.#labelled.delete(name);
    this.overlay.light(name, lights, {
      locator: this.#board.locator,
      clues: this.#picture.clues,
      size: this.#badgeSize,
    });
  }

  /** Whether the middle of a place is in the frame. @param {Place} place */
  isInView(place) {
    const [x, y] = this.camera.toScreen(this.graph?.middle(place) ?? [0, 0]);
    return x >= 0 && y >= 0 && x <= this.camera.width && y <= this.camera.height;
  }

  /** Pans until these places are in view. @param {Place[]} places */
  reveal(places) {
    const { graph, camera } = this;
    if (!graph || !places.length || camera.isFitted) return;
    const [x, y] = [camera.x, camera.y];
    camera.reveal(
      boxOf(
        places.flatMap((place) => graph.outline(place)),
        UNIT,
      ),
    );
    if (x !== camera.x || y !== camera.y) this.moved();
  }

  /**
   * Zooms and pans, if it must, until these places are in view and large enough to read.
   * @param {Place[]} places @param {Place[]} [context] Is shown too, if it can be without zooming out.
   */
  zoomTo(places, context = []) {
    const { graph, camera } = this;
    if (!graph || !places.length) return;
    /** @param {Place[]} some */
    const boxRound = (some) =>
      boxOf(
        some.flatMap((place) => graph.outline(place)),
        0.85 * UNIT,
      );
    // The words that go with the places are about to take their room, which may shrink the board's.
    queueMicrotask(() => {
      if (graph !== this.graph || !this.clientWidth) return;
      camera.resize(this.clientWidth, this.clientHeight);
      const [box, wider] = [boxRound(places), boxRound([...places, ...context])];
      const wanted = camera.scale < CRAMPED_SCALE ? READING_SCALE : camera.scale;
      const scale = Math.min(wanted, Math.max(CRAMPED_SCALE, camera.scaleToShow(wider)), camera.scaleToShow(box));
      if (scale !== camera.scale) camera.frame(wider, scale);
      camera.reveal(wider);
      camera.reveal(box);
      this.#resize();
    });
  }

  /** The place of a kind at a point of the board. @param {Kind} kind @param {Point} point */
  find(kind, point) {
    return this.#board?.locator.find(kind, point);
  }

  /** Where a place is in the window. @param {Place} place */
  clientPoint(place) {
    const { left, top } = this.getBoundingClientRect();
    const [x, y] = this.camera.toScreen(this.graph?.middle(place) ?? [0, 0]);
    return { x: left + x, y: top + y };
  }

  /** @param {Place} place */
  moveCursor(place) {
    this.#board?.cursor.moveTo(place);
    this.#showCursor(this.#isKeyboard);
  }

  fit() {
    this.#zoom(0);
  }

  /** The place of a kind that the cursor is at. @param {Kind} kind */
  cursorPlace(kind) {
    return this.#board?.cursor.place(kind);
  }

  focus() {
    this.#surface.focus();
  }

  /** Repaints after the camera has moved. */
  moved() {
    this.#board?.painter.forget();
    this.draw(this.#picture);
  }

  /** Acts on a key, and says whether it did. @param {KeyboardEvent} event */
  key(event) {
    if (!this.#board || event.ctrlKey || event.metaKey || event.altKey) return false;
    const { graph, cursor } = this.#board;
    const [input, name] = [this.#input, event.key.toLowerCase()];
    const [towards, factor] = [ARROWS[event.key], ZOOMS[name]];
    const place = input && cursor.place(input.target);
    if (place && input.key?.(place, event)) {
      // The owner used it.
    } else if (factor !== undefined) {
      this.#zoom(factor);
      return true;
    } else if (!place) {
      return false;
    } else if (towards !== undefined) {
      if (cursor.step(input.target, towards) && event.shiftKey) input.travel?.(cursor.place(input.target));
    } else if (name === "r") {
      cursor.turn(input.target);
    } else if ([" ", "enter", "x"].includes(name)) {
      input.tap(place, { point: graph.middle(place), secondary: name === "x", touch: false });
    } else {
      return false;
    }
    this.focus();
    this.hover(undefined);
    this.#showCursor(true);
    return true;
  }

  /** @param {Point | undefined} point */
  hover(point) {
    const place = point && this.#aim(point);
    const name = place ? place.kind + place.index : "";
    if (name !== this.#hovered) this.light("hover", place ? [{ ...place, tone: "hover" }] : []);
    this.#hovered = name;
  }

  /** @param {Press} press */
  tap(press) {
    if (this.#isTooFine(press)) {
      spendGesture();
      const chosen = this.alwaysShowCursor && this.#aim(press.point);
      if (chosen) this.moveCursor(chosen);
      this.camera.zoom(1 / this.camera.scale, this.camera.toScreen(press.point));
      return this.moved();
    }
    const place = this.#aim(press.point);
    if (!place) return;
    this.moveCursor(place);
    this.#input?.tap(place, press);
  }

  /**
   * Whatever the tool, a drag from the middle of a cell pans, if there is anywhere to pan to. A finger cannot aim so
   * well, so it pans from anywhere unless it is marking edges.
   * @param {Press} press
   */
  beginStroke(press) {
    const pans = (press.touch && this.#input?.target !== "edge") || this.#board?.locator.isAtHeart(press.point);
    if (pans && !this.camera.isFitted) return undefined;
    const place = this.#aim(press.point);
    return place && !this.#isTooFine(press) ? this.#input?.drag?.(place, press) : undefined;
  }

  /** Where a finger would cover several cells, a tap zooms in and a drag pans. @param {Press} press */
  #isTooFine({ touch }) {
    return touch && this.camera.scale * UNIT < SMALLEST_CELL_FOR_TOUCH;
  }

  /** The middle of a face means no edge, which leaves somewhere to pan from. @param {Point} point */
  #aim(point) {
    const kind = this.#input?.target;
    return !kind || (kind === "edge" && this.#board?.locator.isAtHeart(point)) ? undefined : this.find(kind, point);
  }

  /** @param {number} factor 0 fits the board. */
  #zoom(factor) {
    this.camera.zoom(factor);
    this.moved();
  }

  /** @param {boolean} isKeyboard */
  #showCursor(isKeyboard) {
    this.#isKeyboard = isKeyboard;
    const [cursor, input] = [this.#board?.cursor, this.#input];
    if (!cursor || !input || !(isKeyboard || this.alwaysShowCursor)) return this.light("cursor", []);
    const place = cursor.place(input.target);
    /** @type {Omit<Light, "tone">[]} */
    const places = [place, place.kind === "face" ? { ...place, mark: "brackets" } : cursor.place("dot")];
    this.light(
      "cursor",
      places.map((place) => ({ ...place, tone: "cursor" })),
    );
    if (!isKeyboard) return;
    this.reveal(places);
    this.#voice.textContent = input.describe?.(place) ?? "";
  }

  #resize() {
    if (!this.clientWidth) return;
    this.camera.resize(this.clientWidth, this.clientHeight);
    this.#board?.painter.forget();
    this.#paint();
  }

  #paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { camera } = this;
    if (!camera.width) return;
    this.#board?.painter.paint(this.#picture);
    const state = `${camera.scale} ${camera.x} ${camera.y}`;
    if (state === this.dataset.camera) return;
    this.dataset.camera = state;
    this.overlay.follow(camera);
    this.classList.toggle("fitted", camera.isFitted);
    const size = this.graph ? badgeScale(this.graph, camera.scale) : 1;
    if (size === this.#badgeSize) return;
    this.#badgeSize = size;
    this.style.setProperty("--badge-scale", String(size));
    this.#labelled.forEach((lights, name) => this.light(name, lights));
  }
}

customElements.define("board-view", BoardView);
