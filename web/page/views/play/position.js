// A puzzle, and what a player has done on it. No move can change the puzzle.

import { LARGEST, formatSquares, has, parseSquares, same } from "../../board/squares.js";

/** @import { Params, Puzzle, Square } from "../../types.js" */

/** @typedef {"fixed" | "blocked"} Kind Whether a square holds a queen or a block. */
/** @typedef {{kind: Kind, square: Square}} Move */

/**
 * @typedef {object} Position
 * @property {Puzzle} puzzle
 * @property {Move[]} moves Oldest first.
 * @property {boolean} editing Whether the puzzle itself is being set. The moves are then put aside.
 * @property {Puzzle} original The puzzle as it was opened or made, before any change to its givens.
 */

/** In the address a block of the player's has this before it: `moves=1:8,x2:5`. */
const BLOCK = /^x(?=\d+:)/;

/**
 * @param {Params} params
 * @returns {Position | undefined} Nothing, unless all of it makes sense.
 */
export function positionOf(params) {
  const n = /^\d+$/.test(params.n ?? "") ? Number(params.n) : 0;
  const puzzle = puzzleOf(n, params.place, params.block);
  const [place, block] = params.was?.split("x") ?? [params.place, params.block];
  const original = puzzleOf(n, place, block);
  if (n < 1 || n > LARGEST || !puzzle || !original) return undefined;
  const taken = [...puzzle.fixed, ...puzzle.blocked];
  /** @type {Move[]} */
  const moves = [];
  for (const item of params.moves ? params.moves.split(",") : []) {
    const [square] = parseSquares(item.replace(BLOCK, ""), n) ?? [];
    if (!square || has(taken, square)) return undefined;
    taken.push(square);
    moves.push({ kind: BLOCK.test(item) ? "blocked" : "fixed", square });
  }
  return { puzzle, original, moves, editing: params.edit === "1" };
}

/**
 * @param {number} n
 * @param {string} [place]
 * @param {string} [block]
 */
function puzzleOf(n, place, block) {
  const [fixed, blocked] = [parseSquares(place, n), parseSquares(block, n)];
  return fixed && blocked && { n, fixed, blocked };
}

/**
 * Whether the givens differ from those of a puzzle that was opened. The empty board is nobody's.
 * @param {Position} position
 */
export function isAltered({ puzzle, original }) {
  const differs = (/** @type {Kind} */ kind) =>
    puzzle[kind].length !== original[kind].length ||
    puzzle[kind].some((square) => !has(original[kind], square));
  const isPuzzle = original.fixed.length + original.blocked.length > 0;
  return isPuzzle && (differs("fixed") || differs("blocked"));
}

/**
 * With the player's pieces as givens.
 * @param {Position} position
 * @returns {Position}
 */
export function adopted(position) {
  return { ...position, puzzle: boardOf({ ...position, editing: false }), moves: [] };
}

/**
 * With the puzzle as it was opened, and the moves that still have room.
 * @param {Position} position
 * @returns {Position}
 */
export function restored({ original, moves }) {
  const givens = [...original.fixed, ...original.blocked];
  const kept = moves.filter(({ square }) => !has(givens, square));
  return { puzzle: original, original, moves: kept, editing: false };
}

/** @param {Position} position */
export function paramsOf(position) {
  const { puzzle, original, moves, editing } = position;
  const items = moves.map(({ kind, square }) => (kind === "blocked" ? "x" : "") + square.join(":"));
  const edit = editing ? "1" : undefined;
  const { place = "", block = "" } = puzzleParams(original);
  const was = isAltered(position) ? `${place}x${block}` : undefined;
  return { ...puzzleParams(puzzle), moves: items.join(",") || undefined, edit, was };
}

/** @param {Puzzle} puzzle */
export function puzzleParams({ n, fixed, blocked }) {
  return { n: String(n), place: formatSquares(fixed), block: formatSquares(blocked) };
}

/**
 * All that is on the board, whoever put it there.
 * @param {Position} position
 * @returns {Puzzle}
 */
export function boardOf({ puzzle, moves, editing }) {
  const all = (/** @type {Kind} */ kind) => [
    ...puzzle[kind],
    ...moves.filter((move) => !editing && move.kind === kind).map((move) => move.square),
  ];
  return { n: puzzle.n, fixed: all("fixed"), blocked: all("blocked") };
}

/**
 * @param {Position} position
 * @param {Square} square
 */
export function isLocked({ puzzle, editing }, square) {
  return !editing && (has(puzzle.fixed, square) || has(puzzle.blocked, square));
}

/**
 * Puts a queen or a block on a square that is not locked, or takes it off if it is there.
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 */
export function toggled(position, move) {
  const { kind, square } = move;
  const isNew = !has(boardOf(position)[kind], square);
  const isElsewhere = (/** @type {Square} */ other) => !same(other, square);
  const moves = position.moves.filter((other) => isElsewhere(other.square));
  if (!position.editing) return { ...position, moves: isNew ? [...moves, move] : moves };
  const { n, fixed, blocked } = position.puzzle;
  const puzzle = { n, fixed: fixed.filter(isElsewhere), blocked: blocked.filter(isElsewhere) };
  if (isNew) puzzle[kind].push(square);
  return { ...position, puzzle, moves };
}

/**
 * Without the player's moves or, while it is being set, without the puzzle.
 * @param {Position} position
 * @returns {Position}
 */
export function cleared(position) {
  const { puzzle, editing } = position;
  return {
    ...position,
    puzzle: editing ? { ...puzzle, fixed: [], blocked: [] } : puzzle,
    moves: [],
  };
}
