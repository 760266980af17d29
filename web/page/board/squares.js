// The geometry that drawing needs. Every search runs in the library.

/** @import { Direction, Square } from "../types.js" */

export const LARGEST = 32;

/**
 * In the order in which the searches test them.
 * @type {Direction[]}
 */
export const DIRECTIONS = ["column", "rising", "falling"];

/**
 * The whole numbers from `first` to `last`, both included.
 * @param {number} first
 * @param {number} last
 */
export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * @param {number} n
 * @returns {Square[]}
 */
export function allSquares(n) {
  return range(0, n * n - 1).map((index) => [Math.floor(index / n) + 1, (index % n) + 1]);
}

/**
 * The number of the line that runs through a square in some direction.
 * @param {Square} square
 * @param {Direction} direction
 */
export function lineOf([row, column], direction) {
  if (direction === "column") return column;
  return direction === "rising" ? row + column : row - column;
}

/**
 * The squares at the two ends of a line.
 * @param {number} n
 * @param {Direction | "row"} direction
 * @param {number} line
 * @returns {[Square, Square]}
 */
export function endsOf(n, direction, line) {
  const squares = allSquares(n).filter(
    (square) => (direction === "row" ? square[0] : lineOf(square, direction)) === line,
  );
  return [squares[0], squares[squares.length - 1]];
}

/**
 * @param {Square} a
 * @param {Square} b
 */
export function same(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/**
 * @param {Square[]} squares
 * @param {Square} square
 */
export function has(squares, square) {
  return squares.some((other) => same(other, square));
}

/**
 * @param {Square} a
 * @param {Square} b
 */
export function attacks(a, b) {
  const [down, across] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  return !same(a, b) && (down === 0 || across === 0 || down === across);
}

/**
 * The empty squares that some queen attacks.
 * @param {number} n
 * @param {Square[]} queens
 */
export function attackedSquares(n, queens) {
  return allSquares(n).filter(
    (square) => queens.some((queen) => attacks(queen, square)) && !has(queens, square),
  );
}

/**
 * @param {Square[]} queens
 * @returns {[Square, Square][]}
 */
export function attackingPairs(queens) {
  return queens.flatMap((a, index) =>
    queens
      .slice(index + 1)
      .filter((b) => attacks(a, b))
      .map((b) => /** @type {[Square, Square]} */ ([a, b])),
  );
}

/**
 * @param {(number | null)[]} board
 * @returns {Square[]}
 */
export function queensOf(board) {
  return board.flatMap((column, index) => (column === null ? [] : [[index + 1, column]]));
}

/**
 * Reads `1:1,2:3` or `a4,c3`. Gives nothing unless every item is a square of the board.
 * @param {string | undefined} text
 * @param {number} n
 */
export function parseSquares(text, n) {
  /** @type {Square[]} */
  const squares = [];
  for (const item of text ? text.split(",") : []) {
    const [row, column] = coordinatesOf(item.trim(), n);
    if (![row, column].every((value) => value >= 1 && value <= n)) return undefined;
    if (!has(squares, [row, column])) squares.push([row, column]);
  }
  return squares;
}

/**
 * The row and the column that a text names, if it names any. Ranks count from the bottom.
 * @param {string} text
 * @param {number} n
 */
function coordinatesOf(text, n) {
  const [, file, rank] = /^([a-z])(\d+)$/.exec(text.toLowerCase()) ?? [];
  if (file) return [n + 1 - Number(rank), file.charCodeAt(0) - "a".charCodeAt(0) + 1];
  return (/^(\d+):(\d+)$/.exec(text) ?? []).slice(1).map(Number);
}

/** @param {Square[]} squares */
export function formatSquares(squares) {
  return squares.map((square) => square.join(":")).join(",") || undefined;
}
