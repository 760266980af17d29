// The columns and diagonals that hold a queen, and how the square in hand fares against them.

import { panel, showVerdict } from "../ui/controls.js";
import { classes, fill, html } from "../ui/dom.js";
import { chip, keyOf } from "../player/legend.js";
import { DIRECTIONS, range } from "../board/squares.js";
import { signed } from "../ui/words.js";

/** @import { Display } from "../player/player.js" */
/** @import { Direction, Puzzle, Step } from "../types.js" */

/** On larger boards there is only room for the lines that are taken. */
const EVERY_LINE_UP_TO = 10;

const NAMES = {
  column: ["Columns", "C"],
  rising: ["Rising", "R + C"],
  falling: ["Falling", "R − C"],
};

/**
 * @param {Puzzle} puzzle
 * @returns {Display}
 */
export function createSets({ n }) {
  const lines = { column: range(1, n), rising: range(2, 2 * n), falling: range(1 - n, n - 1) };
  const body = html("div", { class: classes({ lines: true, crowded: n > EVERY_LINE_UP_TO }) });
  const key = keyOf(
    [chip("held", ""), "in the set: it has a queen"],
    [chip("probed", ""), "looked up"],
  );

  /**
   * @param {Step} step
   * @param {Direction} direction
   */
  function row({ workings }, direction) {
    const taken = workings?.sets?.[DIRECTIONS.indexOf(direction)] ?? [];
    const [, sought, free = false] = workings?.probes?.find(([of]) => of === direction) ?? [];
    const chips = lines[direction]
      .filter((line) => n <= EVERY_LINE_UP_TO || taken.includes(line))
      .map((line) => {
        const [held, probed] = [taken.includes(line), line === sought];
        const element = chip(classes({ held, probed, failed: probed && !free }), signed(line));
        if (!held) element.ariaHidden = "true";
        return element;
      });
    const [name, formula] = NAMES[direction];
    const verdict = html("span", { class: "probe" });
    if (sought !== undefined) {
      showVerdict(verdict, free, `${signed(sought)} is ${free ? "free" : "taken"}`);
    }
    return [
      html("span", { class: "name" }, `${name} `, html("small", {}, formula)),
      html("span", { class: "chips", "data-set": direction }, ...chips),
      verdict,
    ];
  }

  return {
    element: panel("workings sets", "The three sets", body, key),
    draw: (step) => fill(body, ...DIRECTIONS.flatMap((direction) => row(step, direction))),
  };
}
