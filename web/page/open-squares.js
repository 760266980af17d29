// What forward checking keeps: the squares that are still open in each row.

import { panel } from "./controls.js";
import { classes, fill, html } from "./dom.js";
import { icon } from "./shapes.js";
import { attacks, has, queensOf, range } from "./squares.js";

/** @import { Display } from "./player.js" */
/** @import { Puzzle, Square } from "./types.js" */

/** On larger boards there is only room to say how many. */
const LISTED_UP_TO = 12;

/**
 * @param {Puzzle} puzzle
 * @returns {Display}
 */
export function createOpenSquares({ n, blocked }) {
  const listed = n <= LISTED_UP_TO;
  const list = html("ol", { class: classes({ rows: true, crowded: !listed }) });

  /**
   * @param {number} row
   * @param {Square[]} queens
   */
  function item(row, queens) {
    const name = html("span", { class: "name" }, `Row ${row} `);
    const placed = queens.find((queen) => queen[0] === row);
    if (placed) {
      const word = html("span", { class: "unseen" }, "queen in column ");
      return html("li", { class: "filled" }, name, icon("queen"), word, String(placed[1]));
    }
    const open = range(1, n).filter(
      (column) =>
        !has(blocked, [row, column]) && !queens.some((queen) => attacks(queen, [row, column])),
    );
    if (open.length === 0) return html("li", { "data-tone": "wrong" }, name, icon("wrong"), "none");
    const chips = open.map((column) => html("span", { class: "chip" }, String(column)));
    return html("li", {}, name, ...(listed ? chips : [html("b", {}, String(open.length))]));
  }

  return {
    element: panel("open", listed ? "Open squares of each row" : "How many squares are open", list),
    draw({ board }) {
      const queens = queensOf(board);
      fill(list, ...range(1, n).map((row) => item(row, queens)));
    },
  };
}
