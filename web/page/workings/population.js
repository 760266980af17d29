// The genetic algorithm's latest generation, the fittest first.

import { panel } from "../ui/controls.js";
import { classes, fill, html } from "../ui/dom.js";
import { queensOf } from "../board/squares.js";
import { thumbnail } from "../board/thumbnail.js";
import { counted, grouped } from "../ui/words.js";

/** @import { Display } from "../player/player.js" */
/** @import { Puzzle, Step } from "../types.js" */

/**
 * The latest generation, and the steps that have bred from it so far.
 * @param {Step[]} steps
 */
export function latestBreeding(steps) {
  const start = steps.findLastIndex(({ event }) => event === "generation");
  const since = steps.slice(Math.max(start, 0));
  return {
    generation: since.find((step) => step.event === "generation"),
    crossover: since.find((step) => step.event === "crossover"),
    mutation: since.find((step) => step.event === "mutation"),
  };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Display}
 */
export function createPopulation({ n }) {
  const summary = html("p", { class: "note" });
  const list = html("ol", { class: "individuals" });
  return {
    element: panel("workings population", "Population", list, summary),
    draw(_step, { steps }) {
      const { generation, crossover } = latestBreeding(steps);
      const { population = [], size = 0, breeders = 0, perfect = 0 } = generation ?? {};
      const items = population.map(({ rank, board, fitness }) => {
        const [a, b] = [0, 1].map((index) => crossover?.parents[index].rank === rank);
        return html(
          "li",
          { class: classes({ culled: rank > breeders, a, b }) },
          thumbnail(n, queensOf(board)),
          html(
            "span",
            {},
            a && html("b", { class: "a" }, "A "),
            b && html("b", { class: "b" }, "B "),
            String(fitness),
          ),
        );
      });
      fill(list, ...items);
      const listed = size > population.length ? `the fittest ${population.length} of ` : "";
      const parents = crossover ? "A and B are the parents of child 1." : "";
      summary.textContent = generation
        ? `Generation ${grouped(generation.generation)}: ${listed}${counted(size, "board")}, ` +
          `each with its fitness, the pairs of queens that do not attack (of ${perfect}). ` +
          `The less fit half is culled, and drawn faded. ${parents}`
        : "The next generation will be shown here.";
    },
  };
}
