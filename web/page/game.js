// A board to edit. Attacks are drawn at once, and the server's advice follows.

import { addressOf } from "./address.js";
import { createAdviser } from "./adviser.js";
import { createBoard } from "./board.js";
import { button, choice, panel } from "./controls.js";
import { fill, html } from "./dom.js";
import { createSquareGrid } from "./square-grid.js";
import { attackedSquares, attackingPairs, attacks, formatSquares, has, same } from "./squares.js";

/** @import { Hint, Params, Puzzle, Square } from "./types.js" */

const HELP =
  "Click a square, or move with the arrow keys and press Enter. " +
  "A right click or the B key blocks it. Dots mark the attacked squares.";

/**
 * @param {Puzzle} first
 * @param {(params: Params) => void} save
 * @param {AbortSignal} signal
 */
export function createGame(first, save, signal) {
  const { n } = first;
  let puzzle = first;
  /** @type {Puzzle[]} */
  const earlier = [];

  const placing = html("input", { type: "radio", name: "tool", checked: true });
  const blocking = html("input", { type: "radio", name: "tool" });
  const grid = createSquareGrid(n, {
    choose: (square) => (placing.checked ? toggleQueen(square) : toggleBlock(square)),
    block: toggleBlock,
  });
  const picture = html("div", { "aria-hidden": "true" });
  const adviser = createAdviser({ point: draw, follow }, signal);
  const undo = button(["Undo"], () => show(earlier.pop() ?? puzzle));
  const clear = button(["Clear"], () => change({ n, fixed: [], blocked: [] }));
  const watch = html("a", {}, "Watch a search from here");
  const race = html("a", {}, "Race from here");

  /** @param {Square} square */
  function toggleQueen(square) {
    change({ n, fixed: toggled(puzzle.fixed, square), blocked: without(puzzle.blocked, square) });
  }

  /** @param {Square} square */
  function toggleBlock(square) {
    change({ n, fixed: without(puzzle.fixed, square), blocked: toggled(puzzle.blocked, square) });
  }

  /** @param {Hint} hint */
  function follow({ action, square }) {
    if (action === "unblock") change({ ...puzzle, blocked: without(puzzle.blocked, square) });
    else change({ ...puzzle, fixed: toggled(puzzle.fixed, square) });
  }

  /** @param {Puzzle} next */
  function change(next) {
    earlier.push(puzzle);
    show(next);
  }

  /** @param {Puzzle} next */
  function show(next) {
    puzzle = next;
    const { fixed, blocked } = puzzle;
    const params = { n: String(n), place: formatSquares(fixed), block: formatSquares(blocked) };
    draw();
    grid.label(stateOf);
    // Not `disabled`, which would throw a keyboard user's focus away.
    undo.ariaDisabled = String(earlier.length === 0);
    watch.href = addressOf("watch", params);
    race.href = addressOf("race", params);
    save(params);
    adviser.consider(params);
  }

  /** @param {Hint} [hint] */
  function draw(hint) {
    const { fixed: queens, blocked } = puzzle;
    const clashes = attackingPairs(queens);
    const solved =
      queens.length === n && clashes.length === 0 && !queens.some((queen) => has(blocked, queen));
    const board = createBoard({ n, fixed: [], blocked });
    board.draw({
      queens,
      clashes,
      solved,
      attacked: solved ? [] : attackedSquares(n, queens),
      focus: hint?.square,
      ghost: hint?.action === "place" ? hint.square : undefined,
    });
    fill(picture, board.element);
  }

  /** @param {Square} square */
  function stateOf(square) {
    const attacked = puzzle.fixed.some((queen) => attacks(queen, square));
    if (has(puzzle.fixed, square)) return attacked ? "queen, under attack" : "queen";
    if (has(puzzle.blocked, square)) return "blocked";
    return attacked ? "attacked" : "free";
  }

  show(first);
  const tools = html(
    "div",
    { class: "choices", role: "radiogroup", "aria-label": "What a click does" },
    choice("Place queens", placing),
    choice("Block squares", blocking),
  );
  return html(
    "div",
    { class: "game" },
    html("div", { class: "stage" }, picture, grid.element),
    html(
      "div",
      { class: "displays" },
      adviser.element,
      panel(
        "tools",
        "Edit the board",
        html("div", { class: "actions" }, tools, undo, clear),
        html("p", { class: "idea" }, HELP),
      ),
      panel("onward", "Let the computer try", html("div", { class: "actions" }, watch, race)),
    ),
  );
}

/**
 * @param {Square[]} squares
 * @param {Square} square
 */
function without(squares, square) {
  return squares.filter((other) => !same(other, square));
}

/**
 * @param {Square[]} squares
 * @param {Square} square
 */
function toggled(squares, square) {
  return has(squares, square) ? without(squares, square) : [...squares, square];
}
