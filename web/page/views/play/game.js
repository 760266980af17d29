// A board to play on, or to set a puzzle on. Attacks are drawn at once, and the advice follows.

import { addressOf } from "../../ui/address.js";
import { createAdviser } from "./adviser.js";
import { createBoard } from "../../board/board.js";
import { button, choice, panel } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { boardOf, cleared, isLocked, paramsOf, puzzleParams, toggled } from "./position.js";
import { createPuzzlePanel } from "./puzzle-panel.js";
import { createSquareGrid } from "../../board/square-grid.js";
import {
  attackedSquares,
  attackingPairs,
  attacks,
  formatSquares,
  has,
} from "../../board/squares.js";

/** @import { Kind, Position } from "./position.js" */
/** @import { Hint, Square, Stride, View } from "../../types.js" */

const HELP =
  "Tap or click a square, or use the arrow keys and Enter. To block it, first choose " +
  "“Block squares”, or use a right click or the B key. Dots mark the attacked squares.";

// These outlast a game, so that Undo or a new size leaves the same tool in hand.
const placing = html("input", { type: "radio", name: "tool", checked: true });
const blocking = html("input", { type: "radio", name: "tool" });

/**
 * @param {Position} first
 * @param {View} view
 */
export function createGame(first, { save, checkpoint, signal }) {
  const { n } = first.puzzle;
  let position = first;
  let board = boardOf(first);

  const grid = createSquareGrid(
    n,
    {
      choose: (square) => toggle(blocking.checked ? "blocked" : "fixed", square),
      block: (square) => toggle("blocked", square),
    },
    signal,
  );
  const picture = html("div", { "aria-hidden": "true" });
  const adviser = createAdviser({ point: draw, follow }, signal);
  const puzzlePanel = createPuzzlePanel((next) => change(next, "leap"), signal);
  const clear = button(["Clear"], () => change(cleared(position), "leap"));
  const watch = html("a", {}, "Watch a search from here");
  const race = html("a", {}, "Race from here");

  /**
   * @param {Kind} kind
   * @param {Square} square
   */
  function toggle(kind, square) {
    if (isLocked(position, square)) adviser.say(`${square.join(":")} is part of the puzzle.`);
    else change(toggled(position, { kind, square }), "move");
  }

  /** @param {Hint} hint */
  function follow({ action, square }) {
    toggle(action === "unblock" ? "blocked" : "fixed", square);
  }

  /**
   * @param {Position} next
   * @param {Stride} stride
   */
  function change(next, stride) {
    checkpoint(stride);
    show(next);
  }

  /** @param {Position} next */
  function show(next) {
    position = next;
    board = boardOf(position);
    const { moves, editing } = position;
    const params = puzzleParams(board);
    draw();
    grid.label(stateOf);
    puzzlePanel.show(position);
    clear.title = editing ? "Empty the board" : "Take back all your moves";
    watch.href = addressOf("watch", params);
    race.href = addressOf("race", params);
    save(paramsOf(position));
    const own = editing ? undefined : (formatSquares(moves.map(({ square }) => square)) ?? "");
    adviser.consider({ ...params, own });
  }

  /** @param {Hint} [hint] */
  function draw(hint) {
    const { fixed: queens, blocked } = board;
    const clashes = attackingPairs(queens);
    const solved =
      queens.length === n && clashes.length === 0 && !queens.some((queen) => has(blocked, queen));
    const drawing = createBoard(position.puzzle);
    drawing.draw({
      queens,
      clashes,
      solved,
      ruledOut: blocked.filter((square) => !has(position.puzzle.blocked, square)),
      attacked: solved ? [] : attackedSquares(n, queens),
      focus: hint?.square,
      ghost: hint?.action === "place" ? hint.square : undefined,
    });
    fill(picture, drawing.element);
  }

  /** @param {Square} square */
  function stateOf(square) {
    const attacked = board.fixed.some((queen) => attacks(queen, square));
    const given = isLocked(position, square) ? "given, " : "";
    if (has(board.fixed, square)) return given + (attacked ? "queen, under attack" : "queen");
    if (has(board.blocked, square)) return `${given}blocked`;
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
        "On the board",
        html("div", { class: "actions" }, tools, clear),
        html("p", { class: "idea" }, HELP),
      ),
      puzzlePanel.element,
      panel("onward", "Let the computer try", html("div", { class: "actions" }, watch, race)),
    ),
  );
}
