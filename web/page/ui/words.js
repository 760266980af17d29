// Numbers and squares, written as the command line writes them.

/** @import { Square } from "../types.js" */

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

/**
 * Three digits are enough to read at a glance.
 * @param {number} value
 */
export function rounded(value) {
  return value < 1e6 ? String(Number(value.toPrecision(3))) : value.toExponential(1);
}

/**
 * The chance of a worse move, which is never 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance < 0.0001) return "below 0.01%";
  return chance >= 0.99 ? "over 99%" : `${Number((100 * chance).toPrecision(2))}%`;
}

/** @param {Square} square */
export function spoken([row, column]) {
  return `row ${row}, column ${column}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
