import { ask } from "../engine/client.js";

/** @import { Technique } from "../engine/types.js" */

/** @type {Map<string, Technique> | undefined} */
let known;

/** Every technique by name, easiest first. @param {AbortSignal} [signal] */
export async function techniques(signal) {
  known ??= new Map(
    (await ask("techniques", {}, { signal })).techniques.map((technique) => [technique.name, technique]),
  );
  return known;
}
