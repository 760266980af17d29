import inspect
import itertools

import pytest

import queens_rs as queens
from queens_rs import Board, Puzzle


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        ("queens.count(-1)", ValueError, "size cannot be negative"),
        ("queens.count(10**30)", ValueError, "size is too large"),
        ("queens.count(33)", ValueError, "limited to 32"),
        ("queens.count(8.0)", TypeError, "a size or a Puzzle, not float"),
        ("queens.count(True)", TypeError, "not bool"),
        ("queens.count(8, threads=0)", ValueError, "threads must be 1 or more"),
        ("queens.count(8, unique='no')", TypeError, "unique must be True or False"),
        ("queens.count(8, timeout=float('nan'))", ValueError, "timeout must be 0 or more"),
        ("queens.count(8, progress=True)", TypeError, "progress must be a function"),
        ("queens.count(8, algorithm='incrmental')", ValueError, "did you mean 'incremental'"),
        ("queens.solve(8, temprature=2)", TypeError, "unexpected keyword argument 'temprature'"),
        ("queens.solve(8, temperature=2)", ValueError, "annealing alone"),
        ("queens.solutions(8, algorithm='genetic')", ValueError, "choose an exact algorithm"),
        ("queens.generate(8, clues='many')", ValueError, "clues must be"),
        ("queens.approximate(8, seconds=1, samples=1)", ValueError, "not both"),
        ("queens.compare(range(10**18))", ValueError, "limited to"),
        ("queens.compare(range(4, 100))", ValueError, "limited to 64"),
        ("queens.check('no solution')", ValueError, "give size=N"),
        ("queens.check(92, size=8)", TypeError, "count=True"),
        ("queens.check(-2, size=4, count=True)", ValueError, "negative"),
        ("queens.check({1, 3, 0, 2})", TypeError, "no order"),
        ("Puzzle(10**18)", ValueError, "limited to"),
        ("Puzzle(8, [(8, 0)])", ValueError, r"square \(8, 0\) is off"),
        ("Puzzle(8, (0, 3))", TypeError, r"list of \(row, column\) pairs"),
        ("Puzzle(8, [(0, 3)], [(0, 3)])", ValueError, r"\(0, 3\) cannot be both"),
        ("Board([0, 1])", ValueError, r"\(0, 0\) and \(1, 1\) attack"),
        ("Board({0: 0})", TypeError, "not dict"),
    ],
)
def test_a_refusal_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        eval(call, {"queens": queens, "Board": Board, "Puzzle": Puzzle})


ODD_VALUES = [
    *(None, True, -1, 0, 2**31, 2**63 - 1, 2**64 - 1, 2**64, 0.5, float("nan"), float("inf")),
    *("", "\ud800", "a\0b", b"\xff", [], [[]], [(2**64 - 1, 0)], {}, object(), Puzzle(10**5)),
]
FUNCTIONS = [getattr(queens, name) for name in queens.__all__ if name.islower()]


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("function", [*FUNCTIONS, Board, Puzzle, Puzzle.parse])
def test_odd_arguments_give_results_or_usual_exceptions(function, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, *names = inspect.signature(function).parameters if function in FUNCTIONS else ["only"]
    if "settings" in names:
        names += queens.Settings.__annotations__
    usual = "[1,3,0,2]" if first in ("answer", "text") else 4
    limit = {"timeout": 0.02} if "timeout" in names else {}
    calls = [(value, limit) for value in ODD_VALUES]
    calls += [(usual, {**limit, name: value}) for name in names for value in ODD_VALUES]
    refused = 0
    for argument, keywords in calls:
        try:
            result = function(argument, **keywords)
            if hasattr(result, "__next__"):
                list(itertools.islice(result, 3))
        except (TypeError, ValueError, OSError, MemoryError, queens.GaveUpError):
            refused += 1
    assert 0 < refused <= len(calls)
