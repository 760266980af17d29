// Numbers and squares, written as the command line writes them.

/** @import { Square } from "./types.js" */

const GROUPS = new Intl.NumberFormat("en");

/** @param {number | string} count */
export function grouped(count) {
  return GROUPS.format(BigInt(count));
}

/**
 * @param {number | string} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${String(count) === "1" ? "" : "s"}`;
}

/** @param {number} value */
export function signed(value) {
  return String(value).replace("-", "−");
}

/** @param {Square} square */
export function spoken([row, column]) {
  return `row ${row}, column ${column}`;
}
