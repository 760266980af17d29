// What outlasts a reload, where the browser allows that. Elsewhere it lasts as long as the page.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/** @type {Map<string, string>} */
const kept = new Map();

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @param {string} value
 */
export function keep(shelf, name, value) {
  kept.set(name, value);
  try {
    window[shelf].setItem(`queens-${name}`, value);
  } catch {
    // It is forbidden or full, and the copy above has to do. An older value must not come back.
    attempt(() => window[shelf].removeItem(`queens-${name}`));
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 */
export function recall(shelf, name) {
  return kept.get(name) ?? attempt(() => window[shelf].getItem(`queens-${name}`)) ?? undefined;
}

/**
 * @template Result
 * @param {() => Result} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
