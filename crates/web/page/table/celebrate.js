import { UNIT } from "../board/graph.js";
import { polyline } from "../board/shapes.js";
import { walkRound } from "../game/rules.js";
import { svg } from "../ui/dom.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Path } from "../game/rules.js" */

const SPARKS = 28;

/** Fills the finished loop. If it is fresh, a light runs round it and strikes sparks. @param {BoardView} view @param {Path} loop @param {boolean} isFresh */
export function celebrate(view, loop, isFresh) {
  const { graph } = view;
  if (!graph) return;
  const points = walkRound(graph, loop).map((dot) => graph.dots[dot]);
  const d = `${polyline(points)}Z`;
  const inside = svg("path", { class: `won-inside ${isFresh ? "fresh" : ""}`, d });
  const count = Math.min(SPARKS, points.length);
  const sparks = Array.from({ length: count }, (_, i) => {
    const [cx, cy] = points[Math.floor((i * points.length) / count)];
    const spark = svg("circle", { class: "won-spark", cx, cy, r: 0.4 * UNIT });
    spark.style.animationDelay = `${i / count}s`;
    return spark;
  });
  view.overlay.set("won", [inside], isFresh ? [svg("path", { class: "won-light", d, pathLength: 1 }), ...sparks] : []);
}
