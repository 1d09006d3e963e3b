// A game as it is stored. Marks are named by dots and faces, as in the puzzle's JSON.

import { NONE } from "../board/picture.js";
import { hashOf } from "../ui/hash.js";
import { MOST_CHECKPOINTS, indexed } from "./game.js";

/** @import { Marks, Puzzle } from "../engine/types.js" */
/** @import { NamedMove, Progress } from "../store/types.js" */
/** @import { Game, Move } from "./game.js" */

/** @param {Game} game */
function slotNames({ graph }) {
  return [
    ...graph.edges.map(([a, b]) => `${a}-${b}`),
    ...graph.faces.map((_, face) => `f${face}`),
    ...graph.corners.map(({ face, dot }) => `f${face}d${dot}`),
    ...graph.faces.map((_, face) => `n${face}`),
    ...graph.dots.map((_, dot) => `d${dot}`),
    "checkpoints",
  ];
}

/** Returns the function that gives a game's progress at the time. @param {Game} game @returns {() => Progress} */
export function recorder(game) {
  const names = slotNames(game);
  /** @param {Move} move @returns {NamedMove} */
  const named = (move) => move.map(([slot, before, after]) => [names[slot], before, after]);
  return () => {
    /** @type {Progress["marks"]} */
    const marks = {};
    game.marks.forEach((mark, slot) => mark !== NONE && !game.givens[slot] && (marks[names[slot]] = mark));
    return { marks, history: game.history.map(named), future: game.future.map(named) };
  };
}

/** Throws, and changes nothing, if the progress does not fit the board. @param {Game} game @param {Progress} progress */
export function restore(game, { marks, history, future }) {
  const slots = new Map(slotNames(game).map((name, slot) => [name, slot]));
  /** @param {string} name @param {number[]} values */
  function slotOf(name, ...values) {
    const slot = slots.get(name);
    const most = slot === game.depthSlot ? MOST_CHECKPOINTS : 2;
    if (
      slot === undefined ||
      game.givens[slot] ||
      !values.every((value) => Number.isInteger(value) && value >= 0 && value <= most)
    ) {
      throw new Error(`the mark ${name} does not fit the board`);
    }
    return slot;
  }
  const placed = Object.entries(marks).map(([name, mark]) => [slotOf(name, mark), mark]);
  /** @param {NamedMove} move @returns {Move} */
  const numbered = (move) => move.map(([name, before, after]) => [slotOf(name, before, after), before, after]);
  [game.history, game.future] = [history.map(numbered), future.map(numbered)];
  game.abandon();
  game.marks.fill(NONE).set(game.givens);
  for (const [slot, mark] of placed) game.marks[slot] = mark;
}

/** Whether the lines and crosses are just these, or were within so many moves. @param {Game} game @param {Marks} marks */
export function hasReached(game, marks, moves = game.history.length) {
  const wanted = new Map([...indexed(game.graph, marks), ...indexed(game.graph, game.constraints)]);
  const differing = new Set([...game.edges.keys()].filter((edge) => game.edges[edge] !== (wanted.get(edge) ?? NONE)));
  for (let back = 1; differing.size && back <= moves; back++) {
    for (const [slot, before] of game.history[game.history.length - back]) {
      if (slot >= game.edges.length || before === (wanted.get(slot) ?? NONE)) differing.delete(slot);
      else differing.add(slot);
    }
  }
  return !differing.size;
}

/** What tells a puzzle from others with its clues. It is empty for a plain one, whose stored ids must not change. @param {Puzzle} puzzle */
export function variantKey({ rules = [], given_lines: lines = [], given_crosses: crosses = [] }) {
  return rules.length + lines.length + crosses.length ? [rules, lines, crosses] : [];
}

/** The same for the same board, clues, rules and given edges, however they came. @param {Game} game */
export const idOf = ({ graph, clues, opened }) =>
  hashOf(JSON.stringify([graph.faces.map((face) => face.dots), clues, ...variantKey(opened.puzzle)]));
