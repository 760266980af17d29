// One crossover and one mutation of each generation, gene by gene. A gene is a row's column.

import { panel } from "../ui/controls.js";
import { classes, fill, html } from "../ui/dom.js";
import { chip } from "../player/legend.js";
import { latestBreeding } from "./population.js";
import { range } from "../board/squares.js";

/** @import { Display } from "../player/player.js" */
/** @import { Puzzle } from "../types.js" */

/** On larger boards the genes of one board take several lines. */
const ON_ONE_LINE = 12;

/**
 * @param {Puzzle} puzzle
 * @returns {Display}
 */
export function createBreeding({ n }) {
  const body = html("div", { class: classes({ genes: true, crowded: n > ON_ONE_LINE }) });

  /**
   * @param {string} name
   * @param {{board: (number | null)[], fitness?: number} | undefined} individual
   * @param {(row: number) => string} styleOf
   */
  function line(name, individual, styleOf) {
    const genes = range(1, n).map((row) =>
      chip(individual ? styleOf(row) : "", String(individual?.board[row - 1] ?? " ")),
    );
    return [
      html("span", { class: "name" }, name),
      html("span", { class: "bits", "data-genes": name }, ...genes),
      html("span", { class: "fitness" }, String(individual?.fitness ?? "")),
    ];
  }

  const heading = (/** @type {string} */ text) => [
    html("h3", {}, text),
    html("span", { class: "name" }, "Fitness"),
  ];

  return {
    element: panel("breeding", "Breeding: each number is a row's column", body),
    draw(_step, { steps }) {
      const { crossover, mutation } = latestBreeding(steps);
      const { cut = 0, parents = [] } = crossover ?? {};
      /** @param {string} above @param {string} below */
      const split = (above, below) => (/** @type {number} */ row) =>
        `${row <= cut ? above : below} ${row === cut ? "before-cut" : ""}`;
      const before = mutation && {
        board: mutation.board.with(mutation.from[0] - 1, mutation.from[1]),
      };
      const at = (/** @type {string} */ style) => (/** @type {number} */ row) =>
        row === mutation?.from[0] ? style : "";
      fill(
        body,
        ...heading(crossover ? `Crossover below row ${cut}` : "Crossover"),
        ...line("Parent A", parents[0], split("a", "unused")),
        ...line("Parent B", parents[1], split("unused", "b")),
        ...line("Child 1", crossover, split("a", "b")),
        ...heading(mutation ? `Mutation of child ${mutation.child}` : "Mutation"),
        ...line("Before", before, at("probed")),
        ...line("After", mutation, at("held")),
      );
    },
  };
}
