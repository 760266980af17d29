// The pictures of a checked text: the wrong boards, the missing ones, then the right ones.

import { createBoard } from "../board/board.js";
import { showVerdict } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { attackingPairs } from "../board/squares.js";
import { grouped } from "../ui/words.js";

/** @import { JudgedBoard, Report, Square } from "../types.js" */

/** @param {Report} report */
export function galleryOf({ n, total, boards, missing }) {
  /**
   * @param {"right" | "wrong" | "missing"} kind
   * @param {Square[]} queens
   * @param {string} caption
   */
  function figure(kind, queens, caption) {
    const board = createBoard({ n, fixed: [], blocked: [] }, { numbered: false });
    board.draw({ queens, clashes: attackingPairs(queens), solved: kind === "right" });
    const words = showVerdict(html("figcaption"), kind === "right", caption);
    return html("figure", { class: kind }, board.element, words);
  }

  /** @param {JudgedBoard} board */
  function judged({ line, position, right, fault, queens }) {
    const kind = right ? "right" : "wrong";
    const place = position ? `Line ${line}, board ${position}` : `Line ${line}`;
    return figure(kind, queens, `${place}: ${fault ?? kind}`);
  }

  const some = boards.length > 0 && boards.length < total;
  return [
    some && html("p", { class: "idea" }, `${boards.length} of the ${grouped(total)} boards:`),
    html(
      "div",
      { class: "gallery" },
      ...boards.filter(({ right }) => !right).map(judged),
      ...missing.map((queens) => figure("missing", queens, "Missing")),
      ...boards.filter(({ right }) => right).map(judged),
    ),
  ];
}
