import itertools
import sys

n = int(sys.argv[1])
for board in itertools.permutations(range(n)):
    if all(len({column + sign * row for row, column in enumerate(board)}) == n for sign in (1, -1)):
        print(list(board))
