"""Solve, count, check and teach N-Queens.

    >>> import queens_rs as queens
    >>> queens.count(8)
    92
    >>> list(queens.solve(8))
    [0, 4, 7, 5, 2, 6, 1, 3]
    >>> queens.check([1, 3, 0, 2]).is_right
    True

Rows and columns are numbered from 0, and a square is (row, column). Whatever takes a `Puzzle`
also takes a size, for the empty board.

A long call releases the GIL and stops on Ctrl-C. These keywords mean the same everywhere:

    algorithm   One of `ALGORITHMS`. None picks the best.
    threads     The most to use. None is all the cores.
    timeout     Raises TimeoutError so many seconds after the call.
    progress    Called ten times a second with the whole percents gained since, so that
                `tqdm(total=100).update` fits.
    **settings  For a local search: see `Settings`.
"""

from collections.abc import Sequence as _Sequence

from . import _native
from ._checking import Fault, Report, check, read_boards
from ._comparing import Cost, SuccessRate, compare, trials
from ._counting import Approximation, approximate, count
from ._grading import ClassMarks, StudentMarks, grade
from ._native import Board, GaveUpError, Puzzle
from ._solving import generate, samples, solutions, solve
from ._tracing import Picture, Step, Trace, trace
from ._types import Settings

__all__ = [
    "ALGORITHMS",
    "Approximation",
    "Board",
    "ClassMarks",
    "Cost",
    "Fault",
    "GaveUpError",
    "Picture",
    "Puzzle",
    "Report",
    "Settings",
    "Step",
    "StudentMarks",
    "SuccessRate",
    "Trace",
    "approximate",
    "check",
    "compare",
    "count",
    "generate",
    "grade",
    "read_boards",
    "samples",
    "solutions",
    "solve",
    "trace",
    "trials",
]
__version__ = _native.VERSION

ALGORITHMS = tuple(_native.algorithms())
"""The name of every algorithm, from the plainest."""

_Sequence.register(Board)
