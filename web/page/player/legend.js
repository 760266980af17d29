// Keys to the marks. Each sample is drawn by the code or the styles that draw the real thing.

import { isLocalKind } from "./algorithms.js";
import { createBoard } from "../board/board.js";
import { html, svg } from "../ui/dom.js";

/** @import { Kind } from "./algorithms.js" */
/** @import { Scene } from "../board/board.js" */
/** @import { Puzzle, Square } from "../types.js" */

/** @param {([sample: Element, meaning: string] | false)[]} entries */
export function keyOf(...entries) {
  const items = entries.map((entry) => {
    if (entry) entry[0].setAttribute("aria-hidden", "true");
    return entry && html("li", {}, ...entry);
  });
  return html("ol", { class: "key", "aria-label": "Key" }, ...items);
}

/**
 * A mark of the tree or of a chart.
 * @param {string} name Its class there.
 * @param {(x: number, y: number, r: number) => string} [shape] By default a stretch of line.
 */
export function plotted(name, shape = (x, y) => `M${x - 8} ${y}h16`) {
  const mark = svg("path", { class: name, d: shape(0, 0, name === "solution" ? 7 : 4.5) });
  return svg("svg", { class: "swatch", viewBox: "-8 -8 16 16" }, mark);
}

/**
 * @param {string} name The classes that it has beside `chip`.
 * @param {string} text
 */
export function chip(name, text) {
  return html("span", { class: `chip ${name}` }, text);
}

/**
 * The marks that these kinds of search make on this board.
 * @param {Kind[]} kinds
 * @param {Puzzle} puzzle
 * @param {{racing?: boolean, slipping?: boolean}} [options] A race shows no scans and no scores.
 */
export function boardKey(kinds, { fixed, blocked }, { racing = false, slipping = false } = {}) {
  const any = (/** @type {Kind[]} */ ...wanted) => kinds.some((kind) => wanted.includes(kind));
  const isLocal = kinds.every(isLocalKind);
  /** @type {Square} */
  const here = [1, 1];
  const queens = [here];
  /** @type {[Square, Square]} */
  const across = [
    [1, 0.6],
    [1, 1.4],
  ];
  return keyOf(
    [sample({ queens, focus: here }), isLocal ? "just moved" : "just placed"],
    [sample({ ghost: here }), "was here"],
    any("full", "sets", "masks", "open") && [sample({ attacked: queens }), "attacked"],
    any("scan") && !racing && [sample({ scans: [across] }), "scanned, no queen"],
    any("sets", "scan", "masks", "open", "anneals") && [
      sample({ rejected: here }),
      isLocal ? "move refused" : slipping ? "refused" : "no queen can go",
    ],
    slipping && [sample({ missed: here }), "never tried"],
    !kinds.every((kind) => kind === "masks" || kind === "open") && [
      sample({ queens, clashes: [[here, here]] }),
      "attacks along the line",
    ],
    any("climbs") && !racing && [sample({ scores: [[1, 1, 2]] }), "fewest pairs after a move"],
    any("breeds") && [sample({ scans: [across] }), "crossover's cut"],
    fixed.length > 0 && [sample({ queens }, { fixed: queens }), "fixed"],
    blocked.length > 0 && [sample({}, { blocked: queens }), "blocked"],
  );
}

/**
 * A board of one square.
 * @param {Partial<Scene>} scene
 * @param {Partial<Puzzle>} [clues]
 */
function sample(scene, clues) {
  const board = createBoard({ n: 1, fixed: [], blocked: [], ...clues }, { numbered: false });
  board.draw({ queens: [], ...scene });
  board.element.setAttribute("class", "sample");
  return board.element;
}
