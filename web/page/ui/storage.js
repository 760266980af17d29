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
 * Keeps something large in the tab. If there is no room, older ones of its kind make way, and then
 * last only as long as the page.
 * @param {string} kind
 * @param {string} name
 * @param {string} value
 */
export function keepBulky(kind, name, value) {
  keep("sessionStorage", `${kind}-${name}`, value);
  attempt(() => {
    if (`queens-${kind}-${name}` in sessionStorage) return;
    const older = Object.keys(sessionStorage).filter((key) => key.startsWith(`queens-${kind}-`));
    for (const key of older) sessionStorage.removeItem(key);
    keep("sessionStorage", `${kind}-${name}`, value);
  });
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
