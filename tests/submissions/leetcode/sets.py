class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards, taken = [], defaultdict(bool)

        def place(rows):
            if len(rows) == n:
                boards.append(rows)
            for column in range(n if len(rows) < n else 0):
                lines = [("|", column), ("/", len(rows) + column), ("\\", len(rows) - column)]
                if not any(taken[line] for line in lines):
                    taken.update(dict.fromkeys(lines, True))
                    place([*rows, "." * column + "Q" + "." * (n - column - 1)])
                    taken.update(dict.fromkeys(lines, False))

        place([])
        return boards

    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))
