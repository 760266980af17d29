// The state lives after the `#`, as in `#watch?n=8&step=40`, which also works in a file.

import { keep, recall } from "./storage.js";

/** @import { Params } from "../types.js" */

/** Browsers refuse a stream of changes to the address, which a playing search would cause. */
const GAP_MS = 350;

/** The address as it was last read or written. Any other is the user's doing, and must stay. */
let known = location.hash;
/** @type {string | undefined} */
let pending;
let timer = 0;

// A reload may come before a change has reached the address, so the next page takes that change up.
addEventListener("pagehide", () => keep("sessionStorage", "unwritten", `${known} ${pending ?? ""}`));
const [stale, unwritten] = recall("sessionStorage", "unwritten")?.split(" ") ?? [];
if (stale === known && isReload()) record("replaceState", unwritten);

function isReload() {
  const [load] = performance.getEntriesByType("navigation");
  return load instanceof PerformanceNavigationTiming && load.type === "reload";
}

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

/**
 * @param {string} address
 * @returns {{view: string, params: Params}}
 */
export function parseAddress(address) {
  const [view, ...rest] = address.slice(1).split("?");
  return { view, params: Object.fromEntries(new URLSearchParams(rest.join("?"))) };
}

export function readAddress() {
  known = location.hash;
  pending = undefined;
  return parseAddress(known);
}

/**
 * An address of this page in full, which a `<base>` or a frame cannot lead elsewhere.
 * @param {string} address
 */
export function linkTo(address) {
  return location.href.split("#")[0] + address;
}

/**
 * Changes the address now or very soon, without adding to the history.
 * @param {string} address
 */
export function writeAddress(address) {
  pending = address;
  if (!timer) writeAndRest();
}

/**
 * Goes on to another address, so that Back returns to this one.
 * @param {string} address
 */
export function pushAddress(address) {
  record("replaceState", pending);
  record("pushState", address);
}

function writeAndRest() {
  timer = pending ? setTimeout(writeAndRest, GAP_MS) : 0;
  record("replaceState", pending);
}

/**
 * @param {"pushState" | "replaceState"} how
 * @param {string | undefined} address
 */
function record(how, address) {
  pending = undefined;
  if (!address || address === known || location.hash !== known) return;
  try {
    history[how](null, "", linkTo(address));
    known = location.hash;
  } catch {
    // A frame may have no history. The views and Undo work without it.
  }
}

/**
 * A position from the address. Anything but a whole number means `otherwise`.
 * @param {string | undefined} text
 */
export function positionFrom(text = "", otherwise = 0) {
  return /^\d{1,15}$/.test(text) ? Number(text) : otherwise;
}
