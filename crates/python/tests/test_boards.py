import copy
import itertools
import pickle
from collections.abc import Sequence

import numpy as np
import pytest

import queens_rs as queens
from queens_rs import Board, Puzzle

LOCAL = ["hill-climbing", "min-conflicts", "annealing", "genetic"]
EXACT = [name for name in queens.ALGORITHMS if name not in LOCAL]


def by_brute_force(n):
    def is_solution(columns):
        return all(len({c + way * r for r, c in enumerate(columns)}) == n for way in (1, -1))

    return [columns for columns in itertools.permutations(range(n)) if is_solution(columns)]


@pytest.mark.parametrize("n", range(8))
def test_small_boards_agree_with_brute_force(n):
    expected = by_brute_force(n)
    assert list(queens.solutions(n)) == expected
    assert queens.count(n) == len(expected)
    assert queens.solve(n) == (expected[0] if expected else None)


@pytest.mark.parametrize("algorithm", EXACT)
def test_every_exact_algorithm_solves_lists_and_counts(algorithm):
    assert sorted(queens.solutions(6, algorithm=algorithm)) == by_brute_force(6)
    assert queens.count(6, algorithm=algorithm) == 4
    assert queens.solve(6, algorithm=algorithm.replace("-", "_")) in by_brute_force(6)


@pytest.mark.parametrize("algorithm", LOCAL)
def test_a_local_search_solves_or_gives_up(algorithm):
    def attempt(seed):
        try:
            return queens.solve(5, algorithm=algorithm, seed=seed)
        except queens.GaveUpError:
            return None

    found = {attempt(seed) for seed in range(10)} - {None}
    assert found and found <= set(by_brute_force(5))
    with pytest.raises(queens.GaveUpError):
        queens.solve(3, algorithm=algorithm)


def test_many_batches_come_in_order():
    boards = list(queens.solutions(11, threads=3))
    assert len(set(boards)) == 2680 and boards == sorted(boards)
    assert len(list(queens.solutions(8, unique=True))) == queens.count(8, unique=True) == 12


def test_solutions_are_lazy():
    assert next(queens.solutions(24)) == queens.solve(24)


def test_samples_are_seeded_and_end_only_if_there_are_none():
    drawn = list(itertools.islice(queens.samples(6, seed=3), 100))
    assert drawn == list(itertools.islice(queens.samples(6, seed=3, threads=1), 100))
    assert set(drawn) == set(by_brute_force(6))
    assert drawn[0] == queens.solve(6, seed=3)
    assert list(queens.samples(3)) == []


def test_a_board_is_a_sequence():
    board = Board(np.array([1, 3, 0, 2]))
    assert isinstance(board, Sequence)
    assert board == [1, 3, 0, 2] and board == (1, 3, 0, 2) and board != "1302"
    assert (board[0], board[-1], board[1:3], board[::-2]) == (1, 2, [3, 0], [2, 3])
    assert list(reversed(board)) == [2, 0, 3, 1] == board.mirrored() == board.transposed()
    assert (board.index(3), board.count(3), board.count(9), 0 in board) == (1, 1, 0, True)
    assert board.turned() == board and board.squares[1] == (1, 3)
    assert np.array([board, board]).tolist() == [[1, 3, 0, 2]] * 2
    for row in (4, -5, 10**30):
        with pytest.raises(IndexError):
            board[row]


def test_a_board_is_written_from_zero():
    board = queens.solve(4)
    assert (board.to_text("list"), board.to_text("fen")) == ("[1,3,0,2]", "1Q2/3Q/Q3/2Q1")
    assert str(board).split("\n")[:2] == ["  [1,3,0,2]", " . Q . ."]
    assert queens.read_boards(board.to_text("leetcode")) == [[1, 3, 0, 2]]
    assert len(repr(queens.solve(100_000))) < 200


@pytest.mark.parametrize("value", [Board([1, 3, 0, 2]), Puzzle(5, [(0, 1)], [(2, 2), (4, 0)])])
def test_boards_and_puzzles_are_values(value):
    copies = {pickle.loads(pickle.dumps(value)), copy.deepcopy(value), eval(repr(value))}
    assert copies == {value}


def test_a_puzzle_numbers_from_zero():
    puzzle = Puzzle(7, queens=np.array([[0, 1]]), blocked={(1, 3)})
    expected = [columns for columns in by_brute_force(7) if columns[0] == 1 and columns[1] != 3]
    assert list(queens.solutions(puzzle)) == expected
    assert queens.count(puzzle) == len(expected)
    assert (puzzle.size, puzzle.queens, puzzle.blocked) == (7, [(0, 1)], [(1, 3)])
    assert Puzzle.parse(str(puzzle)) == Puzzle.parse(puzzle.to_text("json").encode()) == puzzle


def test_an_obstacle_is_named():
    assert Puzzle(8).obstacle() is None
    assert "attack" in Puzzle(8, [(0, 0), (1, 1)]).obstacle()
    crowded = Puzzle(8, blocked=itertools.product(range(3), range(2, 8)))
    assert "rows" in crowded.obstacle() and queens.solve(crowded) is None


@pytest.mark.parametrize("clues", ["queens", "blocks", "both"])
def test_a_generated_puzzle_has_one_solution(clues):
    puzzle, board = queens.generate(8, seed=2, clues=clues)
    assert list(queens.solutions(puzzle)) == [board]
    assert bool(puzzle.queens) == (clues != "blocks")
    assert not (puzzle.blocked and clues == "queens")
    assert queens.generate(3, clues=clues) is None


def test_an_approximate_count_is_seeded_and_near():
    result = queens.approximate(16, samples=40, seed=1)
    assert result == queens.approximate(16, samples=40, seed=1, threads=1)
    assert result.estimate == pytest.approx(14_772_512, rel=0.2)
    assert result.interval[0] <= result.estimate <= result.interval[1]
