// The columns and diagonals that hold a queen, and how the square in hand fares against them.

import { panel, showVerdict } from "./controls.js";
import { classes, fill, html } from "./dom.js";
import { DIRECTIONS, lineOf, queensOf, range } from "./squares.js";
import { signed } from "./words.js";

/** @import { Display } from "./player.js" */
/** @import { Direction, Step } from "./types.js" */

/** On larger boards there is only room for the lines that are taken. */
const EVERY_LINE_UP_TO = 10;

const NAMES = {
  column: ["Columns", "C"],
  rising: ["Rising", "R + C"],
  falling: ["Falling", "R − C"],
};

/**
 * @param {number} n
 * @param {boolean} consulted Whether the search tests a queen before it places her.
 * @returns {Display}
 */
export function createSets(n, consulted) {
  const lines = { column: range(1, n), rising: range(2, 2 * n), falling: range(1 - n, n - 1) };
  const body = html("div", { class: classes({ lines: true, crowded: n > EVERY_LINE_UP_TO }) });
  const title = consulted ? "The three sets" : "The three sets, unused until the board is full";

  /**
   * @param {Step} step
   * @param {Direction} direction
   */
  function row(step, direction) {
    const taken = queensOf(step.board).map((queen) => lineOf(queen, direction));
    const probe = probeOf(step, direction, consulted);
    const chips = lines[direction]
      .filter((line) => n <= EVERY_LINE_UP_TO || taken.includes(line))
      .map((line) => {
        const probed = probe?.line === line;
        const held = taken.includes(line);
        return html(
          "span",
          {
            class: classes({ chip: true, held, probed, failed: probed && !probe.free }),
            "aria-hidden": !held && "true",
          },
          signed(line),
        );
      });
    const [name, formula] = NAMES[direction];
    const verdict = html("span", { class: "probe" });
    if (probe) {
      showVerdict(verdict, probe.free, `${signed(probe.line)} is ${probe.free ? "free" : "taken"}`);
    }
    return [
      html("span", { class: "name" }, `${name} `, html("small", {}, formula)),
      html("span", { class: "chips", "data-set": direction }, ...chips),
      verdict,
    ];
  }

  return {
    element: panel("sets", title, body),
    draw: (step) => fill(body, ...DIRECTIONS.flatMap((direction) => row(step, direction))),
  };
}

/**
 * The line that a step looked up in one set, if it did. The tests stop at the first to fail.
 * @param {Step} step
 * @param {Direction} direction
 * @param {boolean} consulted
 */
function probeOf(step, direction, consulted) {
  if (step.event === "place" && consulted) {
    return { line: lineOf(step.square, direction), free: true };
  }
  if (!("reason" in step) || step.reason === "blocked") return undefined;
  const line = lineOf(step.square, direction);
  if (direction === step.reason) return { line, free: false };
  const passed = consulted && DIRECTIONS.indexOf(direction) < DIRECTIONS.indexOf(step.reason);
  return passed ? { line, free: true } : undefined;
}
