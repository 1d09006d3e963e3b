// What a tap, a drag or a key does with each tool.

import { UNIT, distance } from "../board/graph.js";
import { CROSS, INSIDE, LIAR, LINE, NONE, SINGLE, VISITED } from "../board/picture.js";
import { traceEdges } from "../board/trace.js";
import { consumeGesture } from "../ui/gesture.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";

/** @import { Place } from "../board/graph.js" */
/** @import { Input, Press, Stroke } from "../board/view.js" */
/** @import { Point } from "../engine/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Table } from "./table.js" */
/** @typedef {keyof typeof TOOLS} Tool */

/** Each kind of place takes two marks, 1 and 2. A tool puts its `first`, and the other with the right button. */
export const TOOLS = /** @type {const} */ ({
  line: { target: "edge", first: LINE, title: t("tool-line-tip") },
  cross: { target: "edge", first: CROSS, title: t("tool-cross-tip") },
  arc: {
    target: "corner",
    first: SINGLE,
    title: t("tool-arc-tip"),
  },
  shade: { target: "face", first: INSIDE, title: t("tool-shade-tip") },
  liar: { target: "face", first: LIAR, title: t("tool-liar-tip") },
  dot: { target: "dot", first: VISITED, title: t("tool-dot-tip") },
});

/** Whether a puzzle has any use for a tool. @param {Game} game @param {Tool} tool */
export function hasUse({ constraints: { counts, groups, visits } }, tool) {
  if (tool === "liar") return groups.length > 0;
  return tool !== "dot" || visits.length > 0 || counts.some(([, measure]) => measure !== "sides");
}

/** @param {Table} table @param {Game} game @param {Tool} tool @returns {Input} */
export function inputFor(table, game, tool) {
  const { target, first } = TOOLS[tool];
  const { graph } = game;
  const second = 3 - first;
  const isNumber = tool === "liar";
  const slotOf = (/** @type {Place} */ place) => game.slotOf({ ...place, isNumber });

  /** A finger has no right button, so its taps go through both marks. @param {Place} place @param {Omit<Press, "point">} press */
  function nextMark(place, { secondary, touch }) {
    const now = game.marks[slotOf(place)];
    const cycles = target !== "edge" || (touch && tool === "line");
    if (cycles && !secondary) return now === NONE ? first : now === first ? second : NONE;
    const mark = secondary ? second : first;
    return now === mark ? NONE : mark;
  }

  /** @param {Place} place @param {Omit<Press, "point">} press */
  function tap(place, press) {
    if (game.givens[slotOf(place)]) return toast(t("edge-given"));
    if (isNumber && typeof game.clues[place.index] !== "number") return;
    game.set(slotOf(place), nextMark(place, press));
    table.finishByHand();
  }

  /** Runs from dot to dot. The first edge decides between drawing and rubbing out. @param {Place} start @param {Press} press */
  function lineStroke(start, press) {
    /** @type {number[]} */
    const trail = [];
    /** @type {boolean | undefined} */
    let isErasing;
    return traceEdges(graph, start.index, press.point, (edge) => {
      if (!game.givens[edge]) isErasing ??= game.edges[edge] === LINE;
      if (trail.at(-1) === edge) {
        trail.pop();
        if (!trail.includes(edge)) game.revert(edge);
      } else {
        trail.push(edge);
        if (!isErasing) game.set(edge, LINE);
        else if (game.edges[edge] === LINE) game.set(edge, NONE);
      }
      table.touched();
    });
  }

  /** Marks whatever it passes over, but leaves lines alone. @param {Place} start @param {Press} press */
  function sweepStroke(start, press) {
    const mark = target === "edge" ? CROSS : nextMark(start, press);
    /** @type {boolean | undefined} */
    let isErasing;
    /** @param {Point} point */
    function sweep(point) {
      const place = table.view.find(target, point);
      if (!place || game.givens[slotOf(place)]) return;
      const slot = slotOf(place);
      if (
        target === "edge" &&
        (game.marks[slot] === LINE || distance(graph.middle(place), point) > 0.3 * graph.lengths[slot])
      )
        return;
      isErasing ??= target === "edge" && game.marks[slot] === CROSS;
      const value = isErasing ? NONE : mark;
      if (game.marks[slot] === value) return;
      game.set(slot, value);
      table.touched();
    }
    sweep(press.point);
    return sweep;
  }

  /** @param {Place} start @param {Press} press @returns {Stroke | undefined} */
  function drag(start, press) {
    // Arcs, numbers and dots have no stroke, so a drag pans if it can.
    const hasStroke = target === "edge" || tool === "shade";
    if (!hasStroke && !table.view.camera.isFitted) return undefined;
    const drawsLines = target === "edge" && (press.secondary ? second : first) === LINE;
    const follow = drawsLines ? lineStroke(start, press) : hasStroke ? sweepStroke(start, press) : () => {};
    let reach = 0;
    return {
      move(point) {
        reach = Math.max(reach, distance(press.point, point));
        follow(point);
      },
      // A press that slipped a little, and marked nothing, was meant as a tap.
      end: () => (!game.move.length && reach < 0.4 * UNIT ? tap(start, press) : table.finishByHand()),
      cancel() {
        game.abandon();
        table.finish();
      },
    };
  }

  return {
    target,
    tap,
    drag,
    describe: (place) => describe(game, { ...place, isNumber }),
    travel: (place) => void (game.givens[slotOf(place)] || tap(place, { secondary: false, touch: false })),
  };
}

/** Chooses an edge. @param {Table} table @param {Game} game @returns {Input} */
export function pickerFor(table, game) {
  /** @param {Place} place */
  function tap({ index }) {
    // The second half of a double press would mark the edge.
    consumeGesture();
    table.endPicking(index);
  }
  return { target: "edge", tap, describe: (place) => describe(game, place) };
}

/** For screen readers. @param {Game} game @param {Place} place */
function describe(game, place) {
  const { graph } = game;
  const { kind, index } = place;
  const faces =
    kind === "edge"
      ? graph.beside[index]
      : kind === "face"
        ? [index]
        : kind === "dot"
          ? []
          : [graph.corners[index].face];
  const [x, y] = graph.middle(place).map((at, axis) => Math.round((2 * (at - graph.bounds[axis])) / UNIT) / 2);
  const clues = faces.map((face) => game.clues[face]).filter((clue) => clue != null);
  const mark = game.marks[game.slotOf(place)];
  const words = {
    edge: game.givens[index] ? t("cursor-given", { mark, x, y }) : t("cursor-edge", { mark, x, y }),
    corner: t("cursor-corner", { mark, x, y }),
    face: place.isNumber ? t("cursor-number", { mark, x, y }) : t("cursor-face", { mark, x, y }),
    dot: t("cursor-dot", { mark, x, y }),
  }[kind];
  const [first = "", second = ""] = clues;
  return t("cursor-by-clues", { place: words, count: clues.length, first, second });
}
