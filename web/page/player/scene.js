// Turns a step of a search into what the board should show.

import { isLocalKind } from "./algorithms.js";
import { attackedSquares, attackingPairs, endsOf, has, queensOf } from "../board/squares.js";

/** @import { Kind } from "./algorithms.js" */
/** @import { Scene } from "../board/board.js" */
/** @import { Slipping, Step } from "../types.js" */

/**
 * @param {Step} step
 * @param {Kind} kind
 * @returns {Scene}
 */
export function sceneOf(step, kind) {
  if (step.slip) return slipScene(step, step.slip);
  const queens = queensOf(step.board);
  if (isSolved(step)) return { queens, solved: true };
  const n = step.board.length;
  if (isLocalKind(kind)) return { queens, clashes: attackingPairs(queens), ...action(step) };
  if (kind !== "scan") return { queens, attacked: attackedSquares(n, queens), ...action(step) };
  // Grid keeps no record of what is attacked. It looks, and a scan that finds a queen is a clash.
  const clear = (step.workings?.probes ?? []).filter(([, , free]) => free);
  const scans = clear.map(([direction, line]) => endsOf(n, direction, line));
  return { queens, scans, ...action(step) };
}

/**
 * The attacks are the true ones, whatever the slip makes of them.
 * @param {Step} step
 * @param {Slipping} slip
 * @returns {Scene}
 */
function slipScene(step, { missed, strays }) {
  const queens = [...queensOf(step.board), ...strays];
  if (step.mark === "solution") return { queens, solved: true };
  const { clashes = [], ghost, focus, ...marks } = action(step);
  // A mark that was not cleared belongs to a queen that has gone.
  const gone = ghost ?? clashes[0]?.[0];
  const pairs = attackingPairs(queens);
  return {
    queens,
    attacked: attackedSquares(step.board.length, queens),
    clashes: [...clashes, ...pairs],
    // The frame would hide the ring of a queen that should not be there.
    focus: focus && has(pairs.flat(), focus) ? undefined : focus,
    ghost: gone && has(queens, gone) ? undefined : gone,
    missed,
    ...marks,
  };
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
    case "mutation":
      return { focus: step.square, ghost: step.from };
    case "refuse":
      return { rejected: step.square, scans: [[step.from, step.square]] };
    case "crossover":
      return { cut: step.cut };
    default:
      return {};
  }
}
