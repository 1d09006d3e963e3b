/** Sixteen hex digits. Stored ids are made with it, so it may never change. @param {string} text */
export function hashOf(text) {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (const character of text) {
    low = Math.imul(low ^ character.charCodeAt(0), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x85ebca6b);
  }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
