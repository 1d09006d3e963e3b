// Highlights, in two SVG sheets: halos beneath the canvas, and ghost marks and labels above it.

import { svg } from "../ui/dom.js";
import { UNIT, distance, least } from "./graph.js";
import { arcShape, bracketsShape, clueSize, crossShape, polyline } from "./shapes.js";

/** @import { Point } from "../engine/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Graph, Place } from "./graph.js" */

/**
 * A lit place. With none of `mark`, `text` and `label`, it gets a halo.
 * @typedef {object} Glow
 * @property {string} tone "focus", "support", "error", "trial", "muted", "hover" or "cursor": the class `tone-…`.
 * @property {"line" | "cross" | "single" | "double" | "brackets"} [mark] A ghost mark, on an edge, a corner or a face.
 * @property {string} [text] A ghost clue, in a face.
 * @property {string} [label] A small badge that names the place.
 */
/** @typedef {Place & Glow} Light */

export const BADGE_HEIGHT = 11.5;
/** Where a face's badge may stand from its clue, the best first. */
const SIDES = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
  [-1, 0],
  [1, 0],
];

export class Overlay {
  #below = svg("g");
  #above = svg("g");
  /** @type {Map<string, SVGElement[]>} */
  #groups = new Map();
  under = svg("svg", { "aria-hidden": "true" }, this.#below);
  over = svg("svg", { "aria-hidden": "true" }, this.#above);

  /** @param {Camera} camera */
  follow({ scale, x, y }) {
    for (const sheet of [this.#below, this.#above])
      sheet.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  }

  clear() {
    for (const name of this.#groups.keys()) this.set(name, [], []);
  }

  /** Replaces a named group with shapes in the board's coordinates. @param {string} name @param {SVGElement[]} below @param {SVGElement[]} above */
  set(name, below, above) {
    this.#groups.get(name)?.forEach((group) => group.remove());
    this.#groups.delete(name);
    if (!below.length && !above.length) return;
    const groups = [below, above].map((shapes) => svg("g", { "data-lights": name }, ...shapes));
    this.#groups.set(name, groups);
    this.#below.append(groups[0]);
    this.#above.append(groups[1]);
  }

  /** Lights of one look share a path, so thousands are cheap. @param {string} name @param {Graph} graph @param {Light[]} lights */
  light(name, graph, lights) {
    /** @type {Map<string, string>} */
    const paths = new Map();
    const words = [];
    const namedDots = lights.filter(({ kind, label }) => kind === "dot" && label).map((dot) => graph.middle(dot));
    for (const light of lights) {
      if (light.text !== undefined) words.push(ghostClue(graph, light));
      else if (light.label !== undefined) words.push(badge(graph, light, namedDots));
      else {
        const look = `${light.mark ? `ghost ghost-${light.mark}` : `halo halo-${light.kind}`} tone-${light.tone}`;
        paths.set(look, (paths.get(look) ?? "") + shape(graph, light));
      }
    }
    const drawn = (/** @type {string} */ sort) =>
      [...paths].filter(([look]) => look.startsWith(sort)).map(([look, d]) => svg("path", { class: look, d }));
    this.set(name, drawn("halo"), [...drawn("ghost"), ...words]);
  }
}

/** @param {Graph} graph @param {Light} light */
function shape(graph, light) {
  if (light.kind === "corner") return arcShape(graph, light.index, light.mark === "double" ? 2 : 1);
  if (light.mark === "brackets") return bracketsShape(graph, light.index);
  if (light.mark === "cross") return crossShape(graph, light.index);
  return polyline(graph.outline(light)) + (light.kind === "edge" ? "" : "Z");
}

/** @param {Graph} graph @param {Light} light */
function ghostClue(graph, { index, tone, text = "" }) {
  const [x, y] = graph.faces[index].centre;
  const size = clueSize(graph, index) * (text.length > 1 ? 0.6 : 1);
  return svg("text", { class: `ghost-clue tone-${tone}`, x, y: y + 0.355 * size, "font-size": size }, text);
}

/**
 * A face's badge stands aside, to leave its clue in view, and on a side that is clear of the dots' badges.
 * @param {Graph} graph @param {number} face @param {Point[]} namedDots
 */
function standing(graph, face, namedDots) {
  const { centre, radius } = graph.faces[face];
  const aside = Math.min(0.27 * radius, 0.14 * UNIT);
  /** @type {(side: number[], reach: number) => Point} */
  const towards = ([dx, dy], reach) => [centre[0] + dx * reach, centre[1] + dy * reach];
  const room = (/** @type {number[]} */ side) =>
    Math.min(2 * BADGE_HEIGHT, ...namedDots.map((dot) => distance(dot, towards(side, aside + BADGE_HEIGHT / 2))));
  const side = least(SIDES, (side) => -Math.round(room(side))) ?? SIDES[0];
  // Level with the clue, it must clear the digit's whole width.
  return { side, at: towards(side, side[1] ? aside : 0.33 * clueSize(graph, face)) };
}

/** @param {Graph} graph @param {Light} light @param {Point[]} namedDots */
function badge(graph, light, namedDots) {
  const isFace = light.kind === "face";
  const { side, at } = isFace ? standing(graph, light.index, namedDots) : { side: [0, 0], at: graph.middle(light) };
  const [width, height] = [7 + 4.5 * (light.label ?? "").length, BADGE_HEIGHT];
  const plate = svg("rect", {
    x: -width / 2,
    y: -height / 2,
    width,
    height,
    rx: isFace ? 3 : height / 2,
  });
  // It is scaled about its point nearest the clue, and so grows away from it.
  const transform = `translate(${(side[0] * width) / 2} ${(side[1] * height) / 2})`;
  const body = svg(
    "g",
    { class: `badge tone-${light.tone}` },
    svg("g", { transform }, plate, svg("text", { y: isFace ? 3 : 2.4 }, light.label)),
  );
  return svg("g", { transform: `translate(${at})` }, body);
}
