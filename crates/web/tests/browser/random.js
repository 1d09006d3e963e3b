/** Gives the function that draws a whole number below its limit. */
export function seeded(seed) {
  return (limit) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
}
