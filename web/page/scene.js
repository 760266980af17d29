// Turns a step of a search into what the board should show.

import { attackedSquares, attackingPairs, queensOf } from "./squares.js";

/** @import { Kind } from "./algorithms.js" */
/** @import { Scene } from "./board.js" */
/** @import { Step } from "./types.js" */

/**
 * @param {Step} step
 * @param {Kind} kind
 * @returns {Scene}
 */
export function sceneOf(step, kind) {
  const queens = queensOf(step.board);
  if (isSolved(step)) return { queens, solved: true };
  const background =
    kind === "local"
      ? { clashes: attackingPairs(queens) }
      : { attacked: attackedSquares(step.board.length, queens) };
  return { queens, ...background, ...action(step) };
}

/** @param {Step} step */
export function isSolved(step) {
  return step.event === "solution" || (step.event === "end" && step.outcome === "solved");
}

/**
 * @param {Step} step
 * @returns {Partial<Scene>}
 */
function action(step) {
  switch (step.event) {
    case "place":
      return { focus: step.square };
    case "lift":
      return { ghost: step.square };
    case "reject":
      return { rejected: step.square, clashes: step.by ? [[step.by, step.square]] : [] };
    case "test":
      if (step.passed) return {};
      return step.by ? { clashes: [[step.by, step.square]] } : { rejected: step.square };
    case "dead-end":
      return { deadRow: step.row };
    case "weigh":
      // When the numbers fill more than a row, lines across the board would hide them.
      return {
        scores: step.scores,
        ...(step.scores.length > step.board.length && { clashes: [] }),
      };
    case "move":
      return { focus: step.square, ghost: step.from };
    default:
      return {};
  }
}
