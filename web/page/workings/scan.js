// What the grid search does in place of keeping sets: it scans, and it keeps its older boards.

import { panel, showVerdict } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { DIRECTIONS, range } from "../board/squares.js";
import { thumbnail } from "../board/thumbnail.js";

/** @import { Display } from "../player/player.js" */
/** @import { Direction, Puzzle, Square, Step } from "../types.js" */

/** All the boards of a search for eight queens. Of more, the latest are shown. */
const MOST_SHOWN = 9;

const NAMES = { row: "Row", column: "Column", rising: "Rising", falling: "Falling" };

/**
 * @param {Puzzle} puzzle
 * @returns {Display}
 */
export function createScan({ n, fixed }) {
  const scans = html("div", { class: "scans" });
  const boards = html("ol", { class: "kept" });

  /** @param {Step} step */
  function stack(step) {
    const kept = step.workings?.kept ?? [];
    /** @type {Square[]} */
    const added = step.event === "lift" ? [...kept, step.square] : kept;
    return range(0, added.length)
      .slice(-MOST_SHOWN)
      .map((index) => {
        const state = index < kept.length ? "kept" : index === kept.length ? "in hand" : "dropped";
        const picture = thumbnail(n, [...fixed, ...added.slice(0, index)]);
        return html("li", { "data-state": state }, picture, state);
      });
  }

  return {
    element: html(
      "div",
      { class: "pair scanning" },
      panel("scan", "The scan", scans),
      panel("boards", "The boards: each is a copy with one more queen", boards),
    ),
    draw(step) {
      fill(scans, ...row(step, "row"), ...DIRECTIONS.flatMap((direction) => row(step, direction)));
      fill(boards, ...stack(step));
    },
  };
}

/**
 * @param {Step} step
 * @param {Direction | "row"} direction
 */
function row(step, direction) {
  const [, , free = null] = step.workings?.probes?.find(([of]) => of === direction) ?? [];
  const found = "by" in step && step.by ? `queen ${step.by.join(":")}` : "";
  const text = free === null ? "not scanned" : free ? "no queen" : found;
  return [
    html("span", { class: "name" }, NAMES[direction]),
    showVerdict(html("span", { class: "probe" }), free, text),
  ];
}
