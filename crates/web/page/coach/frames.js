// Unfolds a step into frames, each of which says one thing.

/** @import { Marks, Step } from "../engine/types.js" */

/**
 * @typedef {object} Frame
 * @property {string} text
 * @property {Step} step What to light.
 * @property {Marks[]} supposed What holds only within the suppositions that are open.
 * @property {Marks[]} found What earlier frames of the step have shown for good.
 */

/**
 * A step's text is its inner steps', then an opening, its cases and a closing, joined by spaces.
 * @param {Step} step @param {Marks[]} [supposed] @param {Marks[]} [found]
 * @returns {Frame[]}
 */
export function framesOf(step, supposed = [], found = []) {
  const { steps = [], cases = [] } = step;
  if (step.technique === "routine" || steps.length + cases.length === 0)
    return [{ text: step.text, step, supposed, found }];
  /** @type {Frame[]} */
  const frames = [];
  let rest = step.text;

  /** Takes a part from the text, and gives whatever came before it a frame. @param {string} part */
  function take(part) {
    const at = Math.max(0, rest.indexOf(part));
    const text = rest.slice(0, at).trim();
    if (text) frames.push({ text, step: { ...step, lines: [], crosses: [], conclusions: [] }, supposed, found });
    rest = rest.slice(at + part.length);
  }

  for (const inner of steps) {
    take(inner.text);
    frames.push(...framesOf(inner, supposed, found));
    if (supposed.length) supposed = [...supposed, inner];
    else found = [...found, inner];
  }
  for (const { text, supposed: marks, steps } of cases) {
    take(text);
    let within = [...supposed, marks];
    frames.push({ text, step: { technique: step.technique, text, lines: [], crosses: [] }, supposed: within, found });
    for (const inner of steps) {
      take(inner.text);
      frames.push(...framesOf(inner, within, found));
      within = [...within, inner];
    }
  }
  if (rest.trim()) frames.push({ text: rest.trim(), step, supposed, found });
  return frames;
}
