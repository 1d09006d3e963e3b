// Highlights, in two SVG sheets: halos beneath the canvas, and ghost marks and labels above it.

import { svg } from "../ui/dom.js";
import { BADGE_HEIGHT, badgeWidth, leaderOf, placeBadges } from "./badges.js";
import { arcShape, bracketsShape, clueSize, crossShape, outlineShape, polyline } from "./shapes.js";

/** @import { Clue, Point } from "../engine/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Graph, Place } from "./graph.js" */
/** @import { Locator } from "./locator.js" */

/**
 * A lit place. With none of `mark`, `text` and `label`, it gets a halo.
 * @typedef {object} Glow
 * @property {string} tone "focus", "support", "error", "trial", "muted", "hover" or "cursor": the class `tone-…`.
 * @property {"line" | "cross" | "single" | "double" | "at-least" | "at-most" | "brackets" | "outline"} [mark] A ghost mark, on an edge, a corner or a face.
 * @property {string} [text] A ghost clue, in a face.
 * @property {string} [label] A small badge that names the place.
 */
/** @typedef {Place & Glow} Light */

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

  /**
   * Lights of one look share a path, so thousands are cheap.
   * @param {string} name @param {Light[]} lights
   * @param {{locator: Locator, clues: ArrayLike<Clue>, size: number}} board `size` is that of the badges.
   */
  light(name, lights, board) {
    const { graph } = board.locator;
    /** @type {Map<string, string>} */
    const paths = new Map();
    const words = [];
    for (const light of lights) {
      if (light.text !== undefined) words.push(ghostClue(graph, light));
      else if (light.label === undefined) {
        const look = `${light.mark ? `ghost ghost-${light.mark}` : `halo halo-${light.kind}`} tone-${light.tone}`;
        paths.set(look, (paths.get(look) ?? "") + shape(graph, light));
      }
    }
    const drawn = (/** @type {string} */ sort) =>
      [...paths].filter(([look]) => look.startsWith(sort)).map(([look, d]) => svg("path", { class: look, d }));
    this.set(name, drawn("halo"), [...drawn("ghost"), ...words, ...badges(lights, board)]);
  }
}

/** @param {Graph} graph @param {Light} light */
function shape(graph, light) {
  if (light.mark === "outline") return outlineShape(graph, light);
  if (light.mark === "at-least")
    return `${arcShape(graph, light.index, 1)}L${graph.dots[graph.corners[light.index].dot]}Z`;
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

/** @param {Light[]} lights @param {Parameters<Overlay["light"]>[2]} board */
function badges(lights, board) {
  const named = lights.flatMap(({ kind, index, label }) => (label === undefined ? [] : [{ kind, index, label }]));
  const litEdges = new Set(lights.filter(({ kind }) => kind === "edge").map(({ index }) => index));
  const places = placeBadges(named, { ...board, litEdges });
  const leaders = named.flatMap((place, i) => {
    const ends = leaderOf(board.locator, place, places[i]);
    return ends ? [svg("path", { class: "leader", d: polyline(ends) })] : [];
  });
  return [...leaders, ...named.map((place, i) => badge(place, places[i], board.size))];
}

/** @param {Place & {label: string}} place @param {Point} at @param {number} size */
function badge({ kind, label }, at, size) {
  const [width, height, isFace] = [badgeWidth(label), BADGE_HEIGHT, kind === "face"];
  return svg(
    "g",
    { class: "badge", transform: `translate(${at}) scale(${size})` },
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: isFace ? 3 : height / 2 }),
    svg("text", { y: isFace ? 3 : 2.4 }, label),
  );
}
