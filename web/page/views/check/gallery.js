// The pictures of a checked text: the wrong boards, the missing ones, then the right ones.

import { createBoard } from "../../board/board.js";
import { showVerdict } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { attackingPairs } from "../../board/squares.js";
import { counted } from "../../ui/words.js";

/** @import { Report, Shelf } from "../../types.js" */

/** @param {Report} report */
export function galleryOf(report) {
  return [
    shelfOf("wrong", "bad board", report.wrong_boards),
    shelfOf("missing", "missing solution", report.missing_boards),
    shelfOf("right", "right board", report.right_boards),
  ].flat();
}

/**
 * @param {"right" | "wrong" | "missing"} kind
 * @param {string} noun
 * @param {Shelf} shelf
 */
function shelfOf(kind, noun, { total, boards }) {
  if (boards.length === 0) return [];
  const figures = boards.map(({ n, queens, caption }) => {
    const board = createBoard({ n, fixed: [], blocked: [] }, { numbered: false });
    board.draw({ queens, clashes: attackingPairs(queens), solved: kind === "right" });
    const words = showVerdict(html("figcaption"), kind === "right", caption);
    return html("figure", { class: kind }, board.element, words);
  });
  const some = boards.length < total ? `The first ${boards.length} of ` : "";
  return [
    html("h3", {}, some + counted(total, noun)),
    html("div", { class: "gallery" }, ...figures),
  ];
}
