import csv
import io
import itertools
import random

import numpy as np
import pandas as pd
import pytest

import queens_rs as queens

RIGHT = [1, 3, 0, 2]
FORMS = {
    "list": list,
    "tuple": tuple,
    "array": np.array,
    "pairs": lambda board: list(enumerate(board)),
    "set of pairs": lambda board: set(enumerate(board)),
    "dict": lambda board: dict(enumerate(board)),
    "matrix": lambda board: np.eye(len(board))[list(board)],
    "booleans": lambda board: [[c == column for c in range(len(board))] for column in board],
    "rows": lambda board: ["." * c + "Q" + "." * (len(board) - c - 1) for c in board],
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize("n", range(1, 9))
def test_every_form_of_a_board_is_judged(form, n):
    boards = [form(board) for board in queens.solutions(n)]
    assert queens.check(boards, size=n, ordered=True)
    assert queens.check(iter(boards), size=n, complete=True)
    assert queens.check(boards[0] if boards else None, size=n)
    if n >= 4:
        assert queens.check(boards[:-1], size=n, complete=True).missing_count == 1
        assert not queens.check(form(range(n)), size=n)
        assert not queens.check([*boards, form(range(n))], size=n)
        assert not queens.check([*boards, boards[0]], size=n)


def test_random_answers_get_no_false_verdict():
    dice = random.Random(1)
    solutions = {n: [list(board) for board in queens.solutions(n)] for n in range(2, 8)}
    for _ in range(2000):
        n = dice.randint(2, 7)
        boards = dice.sample(solutions[n], dice.randint(0, min(len(solutions[n]), n)))
        for _ in range(dice.randint(0, 2)):
            length = dice.choice([n, n, dice.randint(0, n + 2)])
            columns = [dice.randint(0, n) for _ in range(length)]
            boards.insert(dice.randint(0, len(boards)), columns)
        is_right = all(board in solutions[n] and boards.count(board) == 1 for board in boards)
        is_right &= bool(boards) or not solutions[n]
        try:
            assert queens.check(boards, size=n).is_right == is_right, boards
        except ValueError:
            assert not is_right, boards


def test_values_start_at_zero_and_text_where_it_shows():
    assert queens.check("[2, 4, 1, 3]") and queens.check("[1, 3, 0, 2]")
    assert not queens.check([2, 4, 1, 3]) and queens.check([2, 4, 1, 3], base=1)
    assert queens.check("[3, 1, 2, 4]").faults[0].squares == ((1, 0), (2, 1))


def test_tables_files_and_paths_are_read(tmp_path):
    path = tmp_path / "output.txt"
    path.write_text("2 4 1 3\n3 1 4 2\n", encoding="utf-16")
    table = pd.DataFrame([RIGHT, RIGHT[::-1]])
    for answer in (table, table.to_numpy(), path, path.read_bytes(), io.StringIO("2413\n3142\n")):
        assert queens.check(answer, size=4, complete=True).is_right
    with pytest.raises(FileNotFoundError):
        queens.check(tmp_path / "absent.txt")


@pytest.mark.parametrize("n", range(7))
def test_a_count_is_judged(n):
    verdicts = [number for number in range(12) if queens.check(number, size=n, count=True)]
    assert verdicts == [queens.count(n)]


def test_a_report_names_faults_missing_boards_and_the_bug():
    report = queens.check(itertools.permutations(range(4)), size=4, complete=True)
    assert (report.boards, report.likely_bug) == (24, "there is no diagonal test")
    assert report.likely_bug in repr(report) and str(report.faults[0]) in str(report)
    report = queens.check([RIGHT, RIGHT], size=4, complete=True)
    assert [(fault.kind, fault.line) for fault in report.faults] == [("repeat", 2)]
    assert report.missing == [[2, 0, 3, 1]]
    assert queens.check([RIGHT, RIGHT], allow_repeats=True)


def test_a_puzzle_is_demanded():
    report = queens.check(RIGHT, puzzle=queens.Puzzle(4, queens=[(0, 2)], blocked=[(3, 2)]))
    faults = {fault.kind: fault.squares for fault in report.faults}
    assert faults == {"blocked-square": ((3, 2),), "missing-queen": ((0, 2),)}


@pytest.mark.parametrize(
    "answer",
    [[RIGHT, None], [RIGHT, 5], [RIGHT, [2]], [RIGHT, ["a"] * 4], [1.5, *RIGHT], ["1 3 0 2", "no"]],
)
def test_no_part_of_a_value_is_passed_over(answer):
    with pytest.raises(ValueError):
        queens.check(answer, size=4)


def test_an_endless_answer_is_refused():
    with pytest.raises(TimeoutError):
        queens.check(itertools.repeat(RIGHT), timeout=0.05)
    with pytest.raises(ValueError, match="limited to"):
        queens.check([queens.solve(30_000_001)])
    loop = []
    loop.append(loop)
    with pytest.raises(ValueError, match="nested"):
        queens.check(loop)


def test_text_gets_the_commands_verdict(run, repository):
    folder = repository / "tests" / "boards"
    rows = list(csv.DictReader(io.StringIO(run("check", folder, "--csv").stdout.lstrip("\ufeff"))))
    assert len(rows) > 40
    for row in rows:
        try:
            verdict = "right" if queens.check(folder / row["file"]) else "wrong"
        except ValueError:
            verdict = "unreadable"
        assert verdict == row["verdict"], row
