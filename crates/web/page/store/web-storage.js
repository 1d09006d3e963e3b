// localStorage and sessionStorage, which may be full or forbidden. The page works without them.

/** @template T @param {() => T} access */
export function guarded(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** The keys and texts in localStorage whose keys match. @param {RegExp} pattern @returns {[string, string][]} */
export function localItems(pattern) {
  return guarded(() => Object.entries(localStorage).filter(([key]) => pattern.test(key))) ?? [];
}

/** Removes an item, unless it has changed since it was read. @param {string} key @param {string} text */
export function removeLocalItem(key, text) {
  guarded(() => localStorage.getItem(key) === text && localStorage.removeItem(key));
}
