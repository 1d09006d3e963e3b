// Follows the frames of a step, to know which marks hold at each.

/** @import { Frame, Marks } from "../engine/types.js" */

/**
 * @typedef {object} Moment
 * @property {Frame} frame
 * @property {Marks[]} supposed What holds only within the suppositions that are open.
 * @property {Marks[]} found What earlier frames of the step have shown for good.
 */

/** @param {Frame[]} frames @returns {Moment[]} */
export function momentsOf(frames) {
  /** @type {Frame[]} */
  let holding = [];
  return frames.map((frame) => {
    holding = holding.filter(({ depth }) => depth <= frame.depth - Number(frame.supposes));
    const before = frame.supposes ? [...holding, frame] : holding;
    holding = [...holding, frame];
    return { frame, supposed: before.filter(({ depth }) => depth), found: before.filter(({ depth }) => !depth) };
  });
}
