// Finds room for the badges that name cells and dots: near each, but clear of the clues, the edges and each other.

import { UNIT, between, boxOf, distance } from "./graph.js";
import { clueSize, crossArm } from "./shapes.js";

/** @import { Clue, Point } from "../engine/types.js" */
/** @import { Box, Graph, Place } from "./graph.js" */
/** @import { Locator } from "./locator.js" */

export const BADGE_HEIGHT = 11.5;
/** Badges keep the size that they have at this scale, as far as the cells allow. */
const USUAL_SCALE = 1.3;
/** Beyond this share of an edge's length they shrink, but only as far as they can be read. */
const LARGEST_SHARE = 0.24;
const LEGIBLE_SCALE = 1.05;
/** Half the width of a line. */
const LINE_MARGIN = 0.06 * UNIT;
/** What it costs to cover each thing, against 1 for each badge's height of distance from the place named. */
const COST = { badge: 100, namedClue: 100, litEdge: 30, clue: 10, edge: 1.5, cross: 1, wrongCell: 1.5 };
/** Where a badge may stand from its place: bearings from the top left, and distances in badge heights. */
const BEARINGS = Array.from({ length: 24 }, (_, i) => (i / 12 - 0.75) * Math.PI);
const DISTANCES = [0.8, 1, 1.2, 1.4, 1.6, 1.9, 2.3, 2.8];

/** How much badges are enlarged, in the board's lengths, to resist the zoom. @param {Graph} graph @param {number} scale */
export function badgeScale(graph, scale) {
  const fitting = (LARGEST_SHARE * graph.medianLength) / BADGE_HEIGHT;
  const size = Math.max(LEGIBLE_SCALE / scale, Math.min(USUAL_SCALE / scale, fitting));
  return Math.max(0.6, Math.min(2.4, size));
}

/** @param {string} label */
export const badgeWidth = (label) => 6.5 + 4.5 * label.length;

/**
 * The middle of each badge.
 * @param {(Place & {label: string})[]} badges
 * @param {{locator: Locator, clues: ArrayLike<Clue>, litEdges: Set<number>, size: number}} board
 * @returns {Point[]}
 */
export function placeBadges(badges, { locator, clues, litEdges, size }) {
  const { graph } = locator;
  const height = BADGE_HEIGHT * size;
  const namedFaces = new Set(badges.filter(({ kind }) => kind === "face").map(({ index }) => index));
  /** @type {Box[]} */
  const taken = [];
  return badges.map((badge) => {
    const [anchor, width] = [graph.middle(badge), badgeWidth(badge.label) * size];
    const reach = boxOf([anchor], height * (Math.max(...DISTANCES) + 1));
    const faces = locator.facesIn(reach);
    const edges = [...new Set(faces.flatMap((face) => graph.faces[face].edges))];
    const obstacles = [
      ...taken.filter((box) => overlap(box, reach)).map((box) => ({ box, cost: COST.badge })),
      ...edges.map((index) => ({
        box: boxOf([graph.middle({ kind: "edge", index })], crossArm(graph, index)),
        cost: litEdges.has(index) ? COST.litEdge : COST.cross,
      })),
      ...faces
        .filter((face) => clues[face] != null)
        .map((face) => ({
          box: clueBox(graph, face, String(clues[face])),
          cost: namedFaces.has(face) ? COST.namedClue : COST.clue,
        })),
    ];
    /** The cost of what a badge at a point would cover. @param {Point} at */
    function costAt(at) {
      const [box, wider] = [boxAround(at, width, height), boxAround(at, width, height, LINE_MARGIN * graph.weight)];
      // Only the margin round the board is sure to be in view.
      if (!encloses(boxOf(corners(graph.bounds), 0.3 * UNIT), box)) return 2 * COST.badge;
      let cost = 0;
      for (const obstacle of obstacles) if (overlap(obstacle.box, box)) cost += obstacle.cost;
      for (const index of edges)
        if (crosses(graph.outline({ kind: "edge", index }), wider))
          cost += litEdges.has(index) ? COST.litEdge : COST.edge;
      // A cell's badge belongs in that cell, and a dot's should not crowd it there.
      const face = locator.find("face", at)?.index ?? -1;
      const isAstray = badge.kind === "face" ? face !== badge.index : namedFaces.has(face);
      return cost + (isAstray ? COST.wrongCell : 0);
    }
    let [at, lowest] = [anchor, badge.kind === "face" ? costAt(anchor) : Infinity];
    for (const far of DISTANCES) {
      for (let i = 0; i < BEARINGS.length && far < lowest; i++) {
        const place = offset(anchor, BEARINGS[i], far * height);
        const cost = far + costAt(place);
        if (cost < lowest) [at, lowest] = [place, cost];
      }
    }
    taken.push(boxAround(at, width, height));
    return at;
  });
}

/** The line that joins a badge to its place, unless it stands in its own cell. @param {Locator} locator @param {Place} place @param {Point} at */
export function leaderOf(locator, place, at) {
  const anchor = locator.graph.middle(place);
  if (place.kind !== "face") return [at, anchor];
  if (locator.find("face", at)?.index === place.index) return undefined;
  return [at, between(anchor, at, (0.5 * clueSize(locator.graph, place.index)) / distance(anchor, at))];
}

/** @param {Graph} graph @param {number} face @param {string} text */
function clueBox(graph, face, text) {
  const size = clueSize(graph, face);
  return boxAround(graph.faces[face].centre, 0.58 * size * text.length, 0.76 * size);
}

/** @param {Point} from @param {number} bearing @param {number} length @returns {Point} */
const offset = ([x, y], bearing, length) => [x + length * Math.cos(bearing), y + length * Math.sin(bearing)];

/** @param {Point} middle @param {number} width @param {number} height @returns {Box} */
function boxAround([x, y], width, height, margin = 0) {
  return [x - width / 2 - margin, y - height / 2 - margin, x + width / 2 + margin, y + height / 2 + margin];
}

/** @param {Box} box @returns {Point[]} */
const corners = ([left, top, right, bottom]) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** @param {Box} a @param {Box} b */
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** @param {Box} outer @param {Box} inner */
const encloses = (outer, inner) =>
  outer[0] <= inner[0] && outer[1] <= inner[1] && inner[2] <= outer[2] && inner[3] <= outer[3];

/** Whether a segment passes through a box. @param {Point[]} ends @param {Box} box */
function crosses([a, b], box) {
  if (!overlap(boxOf([a, b]), box)) return false;
  const sides = corners(box).map(([x, y]) => (b[0] - a[0]) * (y - a[1]) > (b[1] - a[1]) * (x - a[0]));
  return sides.includes(true) && sides.includes(false);
}
