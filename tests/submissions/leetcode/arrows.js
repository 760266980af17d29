const extend = (n, above) =>
  above.length === n
    ? [above]
    : [...Array(n).keys()]
        .filter((c) => above.every((q, r) => q !== c && Math.abs(q - c) !== above.length - r))
        .flatMap((c) => extend(n, [...above, c]));

const solveNQueens = (n) => extend(n, []).map((board) => board.map((c) => "Q".padStart(c + 1, ".").padEnd(n, ".")));
var totalNQueens = function (n) {
  return extend(n, []).length;
};

console.log(solveNQueens(4));
