// Paints a picture on a canvas. After a move it repaints only the patches that changed.

import { UNIT, boxOf } from "./graph.js";
import { CROSS, INSIDE, LIAR, LINE, OUTSIDE, PATH_TONES, Tone, VISITED } from "./picture.js";
import { animalShape, arcShape, clueSize, crossArm, crossShape } from "./shapes.js";

/** @import { Point } from "../engine/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Box, Graph, Kind } from "./graph.js" */
/** @import { Locator } from "./locator.js" */
/** @import { Picture } from "./picture.js" */

/** @type {[keyof Picture, Kind][]} */
const LAYERS = [
  ["clues", "face"],
  ["clueTones", "face"],
  ["shades", "face"],
  ["edges", "edge"],
  ["edgeTones", "edge"],
  ["dotTones", "dot"],
  ["arcs", "corner"],
  ["givens", "edge"],
  ["numbers", "face"],
  ["dots", "dot"],
];
/** The custom property for each tone after PLAIN and DIM. */
const TONES = ["error", "trial", "focus", "support", ...Array.from({ length: PATH_TONES }, (_, i) => `path-${i}`)];
/** How far any ink spreads from its place. */
const SPREAD = 0.36 * UNIT;
/** Patches are whole tiles of this many device pixels, so that clipping leaves no seams. */
const TILE = 32;

export class Painter {
  /** What is on the canvas. @type {Picture | undefined} */
  #painted;
  /** @type {Map<string, string>} */
  #colours = new Map();
  /** @type {CanvasPattern | null} */
  #hatch = null;

  /** @param {HTMLCanvasElement} canvas @param {Locator} locator @param {Camera} camera */
  constructor(canvas, locator, camera) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.style = getComputedStyle(canvas);
    this.locator = locator;
    this.graph = locator.graph;
    this.camera = camera;
  }

  /** Marks are finer in large cells and bolder in small ones. */
  get #boldness() {
    return Math.min(1.3, Math.max(0.88, this.camera.scale ** -0.2));
  }

  /** Makes the next paint a whole one, as when the camera or the theme has changed. */
  forget() {
    this.#painted = undefined;
    this.#colours.clear();
    this.#hatch = null;
  }

  /** @param {Picture} picture */
  paint(picture) {
    const { canvas, context, camera } = this;
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.forget();
    }
    /** @type {Box[]} */
    const patches = this.#painted ? this.#changes(this.#painted, picture) : [[0, 0, width, height]];
    this.#painted = { clues: [], ...Object.fromEntries(LAYERS.map(([layer]) => [layer, copy(picture[layer])])) };
    if (!patches.length) return;
    context.save();
    context.beginPath();
    for (const [left, top, right, bottom] of patches) {
      context.rect(left, top, right - left, bottom - top);
      context.clearRect(left, top, right - left, bottom - top);
    }
    context.clip();
    const ratio = devicePixelRatio;
    context.setTransform(ratio * camera.scale, 0, 0, ratio * camera.scale, ratio * camera.x, ratio * camera.y);
    const boxes = patches.map(([left, top, right, bottom]) =>
      boxOf([camera.toBoard([left / ratio, top / ratio]), camera.toBoard([right / ratio, bottom / ratio])], SPREAD),
    );
    this.#draw(picture, this.locator.facesIn(...boxes));
    context.restore();
  }

  /** The runs of tiles that differ between two pictures. @param {Picture} before @param {Picture} after */
  #changes(before, after) {
    const [columns, rows] = [this.canvas.width, this.canvas.height].map((side) => Math.ceil(side / TILE));
    // A spare column ends each row's last run.
    const dirty = new Uint8Array((columns + 1) * rows);
    for (const [layer, kind] of LAYERS) {
      const [old, now] = [before[layer], after[layer]];
      const blank = layer === "clues" ? null : 0;
      for (let index = Math.max(old?.length ?? 0, now?.length ?? 0) - 1; index >= 0; index--) {
        if ((old?.[index] ?? blank) === (now?.[index] ?? blank)) continue;
        const [left, top, right, bottom] = boxOf(this.graph.outline({ kind, index }), SPREAD);
        const [c0, r0, c1, r1] = [...this.camera.toScreen([left, top]), ...this.camera.toScreen([right, bottom])].map(
          (at) => Math.floor((at * devicePixelRatio) / TILE),
        );
        for (let r = Math.max(0, r0); r <= Math.min(rows - 1, r1); r++) {
          for (let c = Math.max(0, c0); c <= Math.min(columns - 1, c1); c++) dirty[r * (columns + 1) + c] = 1;
        }
      }
    }
    /** @type {Box[]} */
    const runs = [];
    for (let start = dirty.indexOf(1); start >= 0;) {
      const end = dirty.indexOf(0, start);
      const [x, y] = [(start % (columns + 1)) * TILE, Math.floor(start / (columns + 1)) * TILE];
      runs.push([x, y, x + (end - start) * TILE, y + TILE]);
      start = dirty.indexOf(1, end);
    }
    return runs;
  }

  /** @param {Picture} picture @param {number[]} faces */
  #draw(picture, faces) {
    const { context, graph } = this;
    const edges = [...new Set(faces.flatMap((face) => graph.faces[face].edges))];
    const dots = [...new Set(faces.flatMap((face) => graph.faces[face].dots))];
    context.lineCap = context.lineJoin = "round";
    this.#fill(graph.holes, this.#colour("hole"));
    const shaded = (/** @type {number} */ shade) =>
      faces.filter((face) => picture.shades?.[face] === shade).map((face) => graph.faces[face].dots);
    this.#fill(shaded(INSIDE), this.#colour("inside"));
    this.#fill(shaded(OUTSIDE), this.#hatching());
    this.#grid(picture, edges);
    this.#arcs(picture, faces);
    for (const dot of dots)
      this.#disc(graph.dots[dot], 0.043 * UNIT * graph.weight * this.#boldness, this.#colour("dot"));
    this.#crosses(picture, edges);
    this.#lines(picture, edges);
    this.#givens(picture, edges);
    for (const dot of dots)
      if (picture.dotTones?.[dot] === Tone.ERROR) this.#ring(graph.dots[dot], 0.19 * UNIT * graph.weight);
    this.#dotMarks(picture, dots);
    this.#clues(picture, faces);
  }

  /** @param {Picture} picture @param {number[]} edges */
  #grid({ edges: marks }, edges) {
    this.context.lineWidth = Math.max(1 / (this.camera.scale * devicePixelRatio), 0.015 * UNIT);
    this.context.lineCap = "butt";
    for (const edge of edges) {
      if (marks?.[edge] === LINE) continue;
      const [a, b] = this.graph.edges[edge];
      this.#segment(
        this.graph.dots[a],
        this.graph.dots[b],
        this.#colour(marks?.[edge] === CROSS ? "grid-crossed" : "grid"),
      );
    }
    this.context.lineCap = "round";
  }

  /** @param {Picture} picture @param {number[]} faces */
  #arcs({ arcs }, faces) {
    if (!arcs) return;
    this.context.lineWidth = 0.036 * UNIT * this.graph.weight;
    this.context.strokeStyle = this.#colour("arc");
    for (const corner of faces.flatMap((face) => this.graph.cornersOf[face])) {
      if (arcs[corner]) this.context.stroke(new Path2D(arcShape(this.graph, corner, arcs[corner])));
    }
  }

  /** @param {Picture} picture @param {number[]} edges */
  #crosses({ edges: marks, edgeTones }, edges) {
    const { context, graph } = this;
    for (const edge of edges.filter((edge) => marks?.[edge] === CROSS)) {
      const tone = edgeTones?.[edge] ?? Tone.PLAIN;
      const [x, y] = graph.middle({ kind: "edge", index: edge });
      const arm = crossArm(graph, edge) * this.#boldness * (tone === Tone.DIM ? 0.62 : 1);
      context.lineWidth = (tone === Tone.DIM ? 0.026 : 0.038) * UNIT * graph.weight * this.#boldness;
      // One path, or a translucent cross would be darker in the middle.
      context.strokeStyle = this.#tone("cross", tone);
      context.beginPath();
      for (const lean of [arm, -arm]) {
        context.moveTo(x - lean, y - arm);
        context.lineTo(x + lean, y + arm);
      }
      context.stroke();
    }
  }

  /** The lines of a tone are one path, so that no joint shows. @param {Picture} picture @param {number[]} edges */
  #lines({ edges: marks, edgeTones }, edges) {
    const { context, graph } = this;
    /** @type {Point[][][]} */
    const byTone = [];
    for (const index of edges.filter((edge) => marks?.[edge] === LINE)) {
      (byTone[edgeTones?.[index] ?? Tone.PLAIN] ??= []).push(graph.outline({ kind: "edge", index }));
    }
    /** @type {(lines: Point[][], colour: string) => void} */
    const stroke = (lines, colour) => {
      context.strokeStyle = colour;
      context.beginPath();
      for (const [a, b] of lines) {
        context.moveTo(...a);
        context.lineTo(...b);
      }
      context.stroke();
    };
    context.lineWidth = 0.12 * UNIT * graph.weight * this.#boldness;
    byTone.forEach((lines, tone) => stroke(lines, this.#tone("line", tone)));
    // A trial line is hollow, so that it differs by more than its colour.
    context.lineWidth *= 0.36;
    stroke(byTone[Tone.TRIAL] ?? [], this.#colour("paper"));
  }

  /** A given line is heavy, and a given cross has a ring. @param {Picture} picture @param {number[]} edges */
  #givens({ givens, edgeTones }, edges) {
    const { context, graph } = this;
    const width = UNIT * graph.weight * this.#boldness;
    for (const index of edges.filter((edge) => givens?.[edge])) {
      const colour = this.#colour(edgeTones?.[index] === Tone.ERROR ? "error" : "clue");
      const [a, b] = graph.outline({ kind: "edge", index });
      context.lineWidth = (givens?.[index] === LINE ? 0.175 : 0.034) * width;
      if (givens?.[index] === LINE) {
        this.#segment(a, b, colour);
        continue;
      }
      this.#disc(graph.middle({ kind: "edge", index }), 2 * crossArm(graph, index), this.#colour("paper"));
      context.strokeStyle = colour;
      context.stroke();
      context.stroke(new Path2D(crossShape(graph, index)));
    }
  }

  /** A visited dot is large and solid, and an unvisited one hollow. @param {Picture} picture @param {number[]} dots */
  #dotMarks({ dots: marks }, dots) {
    const { context, graph } = this;
    context.lineWidth = 0.034 * UNIT * graph.weight;
    context.strokeStyle = this.#colour("cross");
    for (const dot of dots.filter((dot) => marks?.[dot])) {
      const isVisited = marks?.[dot] === VISITED;
      this.#disc(graph.dots[dot], 0.125 * UNIT * graph.weight, this.#colour(isVisited ? "line" : "paper"));
      if (!isVisited) context.stroke();
    }
  }

  /** @param {Picture} picture @param {number[]} faces */
  #clues({ clues, clueTones, numbers }, faces) {
    const { context, graph } = this;
    context.textAlign = "center";
    let [fontSize, drop] = [0, 0];
    for (const face of faces
      .filter((face) => clues[face] != null)
      .sort((a, b) => clueSize(graph, a) - clueSize(graph, b))) {
      const room = Math.min(clueSize(graph, face) * this.#boldness, 1.7 * graph.faces[face].radius + 1) | 0;
      const isAnimal = clues[face] === "S" || clues[face] === "W";
      const size = isAnimal ? 0.62 * room : room;
      if (size !== fontSize) {
        context.font = `${this.camera.scale > 1 ? 500 : 600} ${(fontSize = size)}px ${this.style.fontFamily}`;
        drop = 0.355 * size;
      }
      const { centre, radius } = graph.faces[face];
      const tone = clueTones?.[face] ?? Tone.PLAIN;
      if (tone === Tone.ERROR) this.#ring(centre, Math.min((isAnimal ? 0.8 : 0.68) * room, 0.9 * radius));
      context.fillStyle = this.#tone("clue", tone);
      context.fillText(String(clues[face]), centre[0], centre[1] + drop);
      if (!isAnimal && !numbers?.[face]) continue;
      const [[x, y], reach] = [centre, Math.min(0.66 * room, 0.78 * radius)];
      context.lineWidth = (isAnimal ? 0.06 : 0.09) * room;
      context.strokeStyle = context.fillStyle;
      if (isAnimal) context.stroke(new Path2D(animalShape(centre, reach, clues[face] === "S")));
      else if (numbers?.[face] === LIAR)
        this.#segment([x - 0.7 * reach, y + 0.7 * reach], [x + 0.7 * reach, y - 0.7 * reach], this.#colour("arc"));
      else
        this.#segment([x - 0.55 * reach, y + 0.85 * reach], [x + 0.55 * reach, y + 0.85 * reach], this.#colour("arc"));
    }
  }

  /** @param {Point} a @param {Point} b @param {string} colour */
  #segment(a, b, colour) {
    this.context.strokeStyle = colour;
    this.context.beginPath();
    this.context.moveTo(a[0], a[1]);
    this.context.lineTo(b[0], b[1]);
    this.context.stroke();
  }

  /** @param {Point} centre @param {number} radius @param {string} colour */
  #disc([x, y], radius, colour) {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.context.fill();
  }

  /** @param {Point} centre @param {number} radius */
  #ring(centre, radius) {
    this.#disc(centre, radius, this.#colour("error-tint"));
    this.context.lineWidth = 0.035 * UNIT;
    this.context.strokeStyle = this.#colour("error");
    this.context.stroke();
  }

  /** @param {number[][]} polygons @param {string | CanvasPattern} paint */
  #fill(polygons, paint) {
    this.context.fillStyle = paint;
    this.context.beginPath();
    for (const dots of polygons)
      dots.forEach((dot, i) => this.context[i ? "lineTo" : "moveTo"](...this.graph.dots[dot]));
    this.context.fill();
  }

  #hatching() {
    if (!this.#hatch) {
      const side = 24;
      const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
      const pen = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"));
      Object.assign(pen, { fillStyle: this.#colour("outside") });
      pen.fillRect(0, 0, side, side);
      pen.fillRect(0, 0, side, side / 4);
      this.#hatch = this.context.createPattern(tile, "repeat");
      this.#hatch?.setTransform(new DOMMatrix().rotate(-45).scale((0.16 * UNIT) / side));
    }
    return this.#hatch ?? this.#colour("outside");
  }

  /** @param {"line" | "cross" | "clue"} mark @param {number} tone */
  #tone(mark, tone) {
    return this.#colour([mark, `${mark}-dim`][tone] ?? TONES[tone - Tone.ERROR]);
  }

  /** @param {string} name */
  #colour(name) {
    let colour = this.#colours.get(name);
    if (!colour) this.#colours.set(name, (colour = this.style.getPropertyValue(`--${name}`)));
    return colour;
  }
}

/** @param {ArrayLike<unknown> | undefined} layer */
const copy = (layer) => (layer instanceof Uint8Array ? layer.slice() : layer && Array.from(layer));
