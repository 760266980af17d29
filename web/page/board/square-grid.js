// Unseen cells over a drawn board, which make it work by pointer, keyboard and screen reader.

import { html } from "../ui/dom.js";
import { takeKeys } from "../ui/keys.js";
import { range } from "./squares.js";
import { spoken } from "../ui/words.js";

/** @import { Square } from "../types.js" */

/** @type {Square | undefined} Where the focus was on a board that is being replaced, as by Undo. */
let handedOn;

/**
 * @param {number} n
 * @param {{choose: (square: Square) => void, block: (square: Square) => void}} actions
 * @param {AbortSignal} signal
 */
export function createSquareGrid(n, { choose, block }, signal) {
  const cells = range(1, n).map((row) => range(1, n).map((column) => cell([row, column])));
  const rows = cells.map((row) => html("div", { role: "row" }, ...row));
  // The whole board is one stop for the Tab key.
  let tabStop = cells[0][0];
  tabStop.tabIndex = 0;
  /** @type {Square | undefined} */
  let focused;
  const heir = handedOn && cells[handedOn[0] - 1]?.[handedOn[1] - 1];
  if (heir) setTimeout(() => heir.focus({ preventScroll: true }));
  signal.addEventListener("abort", () => {
    handedOn = document.activeElement === tabStop ? focused : undefined;
    setTimeout(() => (handedOn = undefined));
  });
  // From anywhere else, these keys first bring the focus back to the board.
  const returning = ["arrowup", "arrowdown", "arrowleft", "arrowright", " "];
  takeKeys(new Map(returning.map((key) => [key, () => tabStop.focus()])), signal);

  /** @param {Square} square */
  function cell(square) {
    const element = html("div", { role: "gridcell", tabindex: -1 });
    element.addEventListener("click", () => choose(square));
    element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      block(square);
    });
    element.addEventListener("keydown", (event) => press(event, square));
    element.addEventListener("focus", () => {
      tabStop.tabIndex = -1;
      [tabStop, focused] = [element, square];
      tabStop.tabIndex = 0;
    });
    return element;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Square} square
   */
  function press(event, square) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, column] = square;
    /** @type {Record<string, Square | undefined>} */
    const moves = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 1],
      End: [row, n],
    };
    const target = moves[event.key];
    if (target) cells[target[0] - 1]?.[target[1] - 1]?.focus();
    else if (event.key === "Enter" || event.key === " ") choose(square);
    else if (event.key.toLowerCase() === "b") block(square);
    else return;
    event.preventDefault();
  }

  return {
    element: html("div", { class: "squares", role: "grid", "aria-label": "Board" }, ...rows),
    /** @param {(square: Square) => string} stateOf */
    label(stateOf) {
      cells.forEach((row, r) =>
        row.forEach((element, c) => {
          element.ariaLabel = `${spoken([r + 1, c + 1])}: ${stateOf([r + 1, c + 1])}`;
        }),
      );
    },
  };
}
