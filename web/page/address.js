// The state lives after the `#`, as in `#watch?n=8&step=40`, which also works in a file.

/** @import { Params } from "./types.js" */

/** Browsers refuse a burst of changes to the address, which holding down a key would cause. */
const SETTLE_MS = 120;

/** @param {Params} params */
export function query(params) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) search.set(name, value);
  }
  // Both are legal as they are, and `place=1:1,2:3` should stay readable.
  return search.toString().replaceAll("%3A", ":").replaceAll("%2C", ",");
}

/**
 * @param {string} view
 * @param {Params} params
 */
export function addressOf(view, params) {
  const search = query(params);
  return search ? `#${view}?${search}` : `#${view}`;
}

/** @returns {{view: string, params: Params}} */
export function readAddress() {
  const [view, ...rest] = location.hash.slice(1).split("?");
  return { view, params: Object.fromEntries(new URLSearchParams(rest.join("?"))) };
}

/** @type {{from: string, to: string} | undefined} */
let pending;
let timer = 0;

/**
 * Soon changes the address, without adding to the history.
 * @param {string} address
 */
export function writeAddress(address) {
  pending = { from: location.hash, to: address };
  clearTimeout(timer);
  timer = setTimeout(flushAddress, SETTLE_MS);
}

/** Makes a waiting change now, unless the user has gone elsewhere since. */
export function flushAddress() {
  if (pending?.from === location.hash) history.replaceState(null, "", pending.to);
  pending = undefined;
}

/**
 * A position from the address. Anything but a whole number means the start.
 * @param {string | undefined} text
 */
export function positionFrom(text = "") {
  return /^\d{1,15}$/.test(text) ? Number(text) : 0;
}
