// A board so small that its queens are dots.

import { isDark } from "./board.js";
import { svg } from "../ui/dom.js";
import { box, disc } from "../ui/shapes.js";
import { allSquares } from "./squares.js";
import { spoken } from "../ui/words.js";

/** @import { Square } from "../types.js" */

/** Smaller squares than these would only be a shimmer. */
const CHEQUERED_UP_TO = 12;

/**
 * @param {number} n
 * @param {Square[]} queens
 */
export function thumbnail(n, queens) {
  const dark = allSquares(n <= CHEQUERED_UP_TO ? n : 0).filter(isDark);
  const radius = Math.max(0.38, n / 40);
  return svg(
    "svg",
    {
      class: "thumbnail",
      viewBox: `0.5 0.5 ${n} ${n}`,
      role: "img",
      "aria-label": queens.map(spoken).join("; ") || "No queens",
    },
    svg("path", { class: "dark", d: dark.map(([r, c]) => box(c, r, 0.5)).join("") }),
    svg("path", { d: queens.map(([r, c]) => disc(c, r, radius)).join("") }),
  );
}
