// Draws a board. Every mark has a shape of its own, so none depends on its colour.

import { classes, fill, svg } from "../ui/dom.js";
import { QUEEN, cross, disc } from "../ui/shapes.js";
import { allSquares, has, range, same } from "./squares.js";
import { spoken } from "../ui/words.js";

/** @import { Puzzle, Score, Square } from "../types.js" */

/**
 * @typedef {object} Scene
 * @property {Square[]} queens
 * @property {Square[]} [attacked] Dotted.
 * @property {Square[]} [ruledOut] Blocked by a player, and not by the puzzle.
 * @property {[Square, Square][]} [clashes] Joined by a line. The queens at its ends are ringed.
 * @property {[Square, Square][]} [scans] Joined by a dashed line.
 * @property {number} [cut] A dashed line runs below this row.
 * @property {Square} [rejected] Crossed out.
 * @property {Square} [missed] In a dashed frame.
 * @property {Square} [focus] Framed.
 * @property {Square} [ghost] The outline of a queen that was here, or could be.
 * @property {number} [deadRow]
 * @property {Score[]} [scores] The lowest are circled.
 * @property {boolean} [solved]
 */

/** A square's side. With the margin, the square in row 1 and column 1 starts at (100, 100). */
const SIDE = 100;

/** The room for the numbers, as a part of the board's side. `.squares` in the CSS agrees. */
const MARGIN = 0.05;

/**
 * @param {Puzzle} puzzle
 * @param {{numbered?: boolean}} [options]
 */
export function createBoard({ n, fixed, blocked }, { numbered = true } = {}) {
  const side = n * SIDE;
  const margin = numbered ? side * MARGIN : 0;
  const outline = { x: SIDE, y: SIDE, width: side, height: side };
  const marks = svg("g");
  const element = svg(
    "svg",
    {
      class: "board",
      role: "img",
      viewBox: `${SIDE - margin} ${SIDE - margin} ${side + margin} ${side + margin}`,
    },
    svg("rect", { class: "light", ...outline }),
    layer("dark", allSquares(n).filter(isDark), tile),
    numbered && numbers(n, margin),
    layer("blocked", blocked, tile),
    layer("hatching", blocked, hatching),
    layer("fixed", fixed, (square) => tile(square, 7)),
    marks,
    svg("rect", { class: "rim", ...outline }),
  );
  // Lines that shrank with the squares would vanish on a large board.
  element.style.setProperty("--boldness", String(Math.max(1, n / 12)));

  /** @param {Scene} scene */
  function draw(scene) {
    const { queens, attacked = [], clashes = [], rejected, focus, ghost, deadRow } = scene;
    const { ruledOut = [], scans = [], cut, missed } = scene;
    const dotted = attacked.filter((square) => !has(blocked, square) && !has(ruledOut, square));
    const ends = clashes.flat();
    const ringed = queens.filter((square) => has(ends, square));
    const dead = allSquares(deadRow ? n : 0).filter(([row]) => row === deadRow);
    const crossed = rejected ? [rejected] : dead;
    fill(
      marks,
      layer("shade", dotted, tile),
      layer("dot", dotted, (square) => disc(...centre(square), 7)),
      layer("ruled-out", ruledOut, hatching),
      layer("rejected", crossed, tile),
      layer("scan", scans, segment),
      layer("cut", cut ? [cut] : [], (row) => `M${SIDE} ${(row + 1) * SIDE}h${side}`),
      layer("clash", clashes, segment),
      layer("ring", ringed, (square) => disc(...centre(square), 44)),
      focus && svg("path", { class: "focus", d: tile(focus, 4) }),
      missed && svg("path", { class: "missed", d: tile(missed, 6) }),
      ghost && queen(ghost, "ghost"),
      ...queens.map((square) =>
        queen(
          square,
          classes({ queen: true, given: has(fixed, square), fresh: focus && same(focus, square) }),
        ),
      ),
      layer("cross", crossed, (square) => cross(...centre(square), 20)),
      ...scoreLabels(scene.scores ?? [], queens),
    );
    element.classList.toggle("solved", scene.solved === true);
    element.setAttribute("aria-label", describe(n, scene));
  }

  return { element, draw };
}

/**
 * One path for all the marks of a kind, which keeps the largest board quick to redraw.
 * @template Item
 * @param {string} name
 * @param {Item[]} items
 * @param {(item: Item) => string} shape
 */
function layer(name, items, shape) {
  return (
    items.length > 0 && svg("path", { class: name, d: items.map((item) => shape(item)).join("") })
  );
}

/** @param {Square} square */
export function isDark([row, column]) {
  return (row + column) % 2 === 1;
}

/**
 * @param {Square} square
 * @returns {[x: number, y: number]}
 */
function centre([row, column]) {
  return [(column + 0.5) * SIDE, (row + 0.5) * SIDE];
}

/** @param {[Square, Square]} ends */
function segment([a, b]) {
  return `M${centre(a)}L${centre(b)}`;
}

/** @param {Square} square */
function tile([row, column], inset = 0) {
  const side = SIDE - 2 * inset;
  return `M${column * SIDE + inset} ${row * SIDE + inset}h${side}v${side}h${-side}z`;
}

/** @param {Square} square */
function hatching([row, column]) {
  return `M${column * SIDE} ${row * SIDE}m50 4-46 46m92-46-92 92m92-46-46 46`;
}

/**
 * @param {Square} square
 * @param {string} name
 */
function queen([row, column], name) {
  const transform = `translate(${column * SIDE} ${row * SIDE})`;
  return svg("g", { transform }, svg("path", { class: name, d: QUEEN }));
}

/**
 * @param {number} n
 * @param {number} margin
 */
function numbers(n, margin) {
  const edge = SIDE - margin / 2;
  const labels = range(1, n).flatMap((index) => [
    svg("text", { x: (index + 0.5) * SIDE, y: edge }, String(index)),
    svg("text", { x: edge, y: (index + 0.5) * SIDE }, String(index)),
  ]);
  return svg("g", { class: "numbers", "font-size": Math.min(0.62 * margin, 62) }, ...labels);
}

/**
 * @param {Score[]} scores
 * @param {Square[]} queens
 */
function scoreLabels(scores, queens) {
  const least = Math.min(...scores.map((score) => score[2]));
  return scores.map(([row, column, attacks]) => {
    // Where a queen stands, her square's score shrinks into its corner.
    const taken = has(queens, [row, column]);
    const aside = taken ? " translate(27 27) scale(0.56)" : "";
    return svg(
      "g",
      {
        class: classes({ score: true, least: attacks === least }),
        transform: `translate(${centre([row, column])})${aside}`,
      },
      (taken || attacks === least) && svg("circle", { r: 38 }),
      svg("text", {}, String(attacks)),
    );
  });
}

/**
 * @param {number} n
 * @param {Scene} scene
 */
function describe(n, { queens, solved }) {
  const content = queens.length > 0 ? `Queens on ${queens.map(spoken).join("; ")}` : "No queens";
  return `${solved ? "Solved board" : "Board"} of ${n} by ${n}. ${content}.`;
}
