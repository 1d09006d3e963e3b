// What a board shows, as a number for each place.

/** @import { Clue } from "../engine/types.js" */

export const NONE = 0;
export const [LINE, CROSS] = [1, 2];
export const [INSIDE, OUTSIDE] = [1, 2];
export const [SINGLE, DOUBLE] = [1, 2];
export const [LIAR, TRUTHFUL] = [1, 2];
export const [VISITED, UNVISITED] = [1, 2];

/** Tones from PATH on are the PATH_TONES colours for separate paths. */
export const Tone = { PLAIN: 0, DIM: 1, ERROR: 2, TRIAL: 3, FOCUS: 4, SUPPORT: 5, PATH: 6 };
export const PATH_TONES = 6;

/**
 * A layer that is left out is blank. A clue or dot with the tone ERROR is also ringed.
 * @typedef {object} Picture
 * @property {ArrayLike<Clue>} clues
 * @property {ArrayLike<number>} [clueTones]
 * @property {ArrayLike<number>} [edges] NONE, LINE or CROSS.
 * @property {ArrayLike<number>} [edgeTones]
 * @property {ArrayLike<number>} [dotTones]
 * @property {ArrayLike<number>} [shades] NONE, INSIDE or OUTSIDE, for each face.
 * @property {ArrayLike<number>} [arcs] NONE, SINGLE or DOUBLE, for each corner.
 * @property {ArrayLike<number>} [givens] NONE, LINE or CROSS, for each edge. These are drawn in place of its mark.
 * @property {ArrayLike<number>} [numbers] NONE, LIAR or TRUTHFUL, for each face.
 * @property {ArrayLike<number>} [dots] NONE, VISITED or UNVISITED, for each dot.
 */
