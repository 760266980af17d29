// What forward checking keeps: the squares that are still open in each row.

import { panel } from "../ui/controls.js";
import { classes, fill, html } from "../ui/dom.js";
import { chip, keyOf } from "../player/legend.js";
import { icon } from "../ui/shapes.js";
import { attacks, has, queensOf, range, same } from "../board/squares.js";

/** @import { Display } from "../player/player.js" */
/** @import { Puzzle, Square, Step } from "../types.js" */

/** On larger boards there is only room to say how many. */
const LISTED_UP_TO = 12;

/**
 * @param {Puzzle} puzzle
 * @returns {Display}
 */
export function createOpenSquares({ n, blocked }) {
  const listed = n <= LISTED_UP_TO;
  const list = html("ol", { class: classes({ rows: true, crowded: !listed }) });
  const key = keyOf(
    listed && [chip("", ""), "open"],
    listed && [chip("chosen", ""), "just taken"],
    listed && [chip("struck", "2"), "crossed out by it"],
    !listed && [html("b", {}, "5→3"), "before and after the new queen"],
  );

  /**
   * On a placing step a row is shown as the search found it, with what the new queen does to it.
   * @param {number} row
   * @param {Step} step
   */
  function item(row, step) {
    const fresh = step.event === "place" ? step.square : undefined;
    const queens = queensOf(step.board).filter((queen) => !fresh || !same(queen, fresh));
    const name = html("span", { class: "name" }, `Row ${row} `);
    const placed = queens.find((queen) => queen[0] === row);
    if (placed) {
      const word = html("span", { class: "unseen" }, "queen in column ");
      return html("li", { class: "filled" }, name, icon("queen"), word, String(placed[1]));
    }
    const open = range(1, n)
      .map((column) => /** @type {Square} */ ([row, column]))
      .filter((square) => !has(blocked, square) && !queens.some((queen) => attacks(queen, square)));
    if (open.length === 0) return html("li", { "data-tone": "wrong" }, name, icon("wrong"), "none");

    const struck = open.filter((square) => fresh && fresh[0] !== row && attacks(fresh, square));
    const chips = open.map((square) =>
      chip(
        classes({ chosen: fresh && same(fresh, square), struck: has(struck, square) }),
        String(square[1]),
      ),
    );
    const left = struck.length > 0 ? `→${open.length - struck.length}` : "";
    const isChosen = step.workings?.row === row;
    return html(
      "li",
      { class: classes({ tightest: isChosen }) },
      name,
      ...(listed ? chips : [html("b", {}, `${open.length}${left}`)]),
      isChosen && html("span", { class: "reason" }, listed ? "← fewest" : "←"),
    );
  }

  const title = listed ? "Open squares of each row" : "How many squares are open";
  return {
    element: panel("workings open", title, list, key),
    draw: (step) => fill(list, ...range(1, n).map((row) => item(row, step))),
  };
}
