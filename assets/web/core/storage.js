// What the browser remembers. Where storage is blocked, it lasts until the page closes.

/** @type {Map<string, string | null>} */
const fallback = new Map();

/** @param {string} key @returns {string | null} */
export function recall(key) {
  try {
    return localStorage.getItem(`ladderbot.${key}`) ?? fallback.get(key) ?? null;
  } catch {
    return fallback.get(key) ?? null;
  }
}

/** @param {string} key @param {string | null} value `null` forgets it. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`ladderbot.${key}`);
    else localStorage.setItem(`ladderbot.${key}`, value);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}
