// Drawn here because a font's chess glyphs and symbols differ from one machine to the next.

import { svg } from "./dom.js";

/**
 * A circle as path data, so that hundreds can share one element.
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export function disc(x, y, r) {
  return `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export function cross(x, y, r) {
  return `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export function diamond(x, y, r) {
  return `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export function box(x, y, r) {
  return `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export function triangle(x, y, r) {
  return `M${x} ${y - r}l${r} ${1.7 * r}h${-2 * r}z`;
}

/** A crown, in a box of 100 by 100. */
export const QUEEN = [
  "M29 70 18 35 35 53 33 25 45 50 50 20 55 50 67 25 65 53 82 35 71 70z",
  "M29 74h42a4.5 4.5 0 0 1 0 9h-42a4.5 4.5 0 0 1 0-9z",
  disc(18, 34, 4.5),
  disc(33, 24, 4.5),
  disc(50, 19, 4.5),
  disc(67, 24, 4.5),
  disc(82, 34, 4.5),
].join("");

const ICONS = {
  queen: QUEEN,
  play: "M28 16 84 50 28 84z",
  pause: "M24 18h18v64h-18zM58 18h18v64h-18z",
  start: "M18 20h11v60h-11zM82 20v60L34 50z",
  back: "M60 16 69 25 44 50 69 75 60 84 26 50z",
  forward: "M40 16 31 25 56 50 31 75 40 84 74 50z",
  solution: diamond(50, 50, 36),
  right: "M12 54 22 44 40 62 79 21 89 31 40 82z",
  wrong: "M27 17 50 40 73 17 83 27 60 50 83 73 73 83 50 60 27 83 17 73 40 50 17 27z",
  unknown: disc(20, 50, 9) + disc(50, 50, 9) + disc(80, 50, 9),
  theme: `${disc(50, 50, 40)}M50 81a31 31 0 0 0 0-62z`,
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 100 100", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}
