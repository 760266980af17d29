"""Reading and judging someone's boards."""

from __future__ import annotations

import base64
import html
from dataclasses import dataclass
from os import PathLike

from . import _native
from ._answers import Writer
from ._native import Board, Puzzle
from ._types import Progress, Square

# The 1 in these is a queen, though it looks like a column that is off the board.
MATRICES_OF_ONE = ("[[1]]\n", "[[[1]]]\n")


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong.

    kind     "attack", "blocked-square", "missing-queen", "empty-row", "crowded-row", "damaged",
             "repeat", "out-of-order", "false-denial" or "false-count".
    line     The line of the text, from 1. In a list of boards each is a line.
    squares  The squares of the first three kinds, from 0.
    message  What is wrong, in the answer's own numbering.
    """

    kind: str
    line: int
    squares: tuple[Square, ...]
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


@dataclass(frozen=True, repr=False)
class Report:
    """What `check` found. It is true if the answer is right, and `str` gives all of it.

    detail         The verdict in one line, with the likely bug or the first fault.
    boards         How many boards were read.
    faults         The first 20 of `fault_count`.
    missing        The first 10 of `missing_count`, which is None unless all were demanded.
    likely_bug     The well-known slips, three at most, that give exactly this answer.
    """

    is_right: bool
    detail: str
    size: int | None
    boards: int
    faults: list[Fault]
    fault_count: int
    missing: list[Board]
    missing_count: int | None
    likely_bug: str | None
    _text: str
    _svg: str | None

    def __bool__(self) -> bool:
        return self.is_right

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Report: {'right' if self.is_right else 'wrong'}: {self.detail}>"

    def _repr_html_(self) -> str:
        verdict, colour = ("Right", "#2e8b57") if self.is_right else ("Wrong", "#d1453b")
        pictures = [("The first bad board", self._svg)] if self._svg else []
        pictures += [(f"Missing: {board[:]}", board.to_text("svg")) for board in self.missing]
        # The classes keep Jupyter from taking a student's dollar signs for mathematics.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore" style="border-left: 4px solid {colour}; '
            f'padding-left: 1em"><strong>{verdict}</strong><pre>{html.escape(self._text)}</pre>'
            f"{''.join(_figure(*picture) for picture in pictures)}</div>"
        )


def _figure(caption: str, svg: str) -> str:
    address = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    return (
        f'<figure style="display: inline-block; width: 240px; margin: 0 1em 1em 0">'
        f'<img src="{address}" alt="{caption}" width="240">'
        f"<figcaption>{caption}</figcaption></figure>"
    )


def _content(source: object) -> object:
    """What a path or an open file holds. Anything else is its own content."""
    if isinstance(source, PathLike):
        with open(source, "rb") as file:
            return file.read()
    return source.read() if hasattr(source, "read") else source


def check(
    answer: object,
    *,
    size: int | None = None,
    puzzle: Puzzle | None = None,
    complete: bool = False,
    ordered: bool = False,
    unique: bool = False,
    count: bool = False,
    strict: bool = False,
    allow_repeats: bool = False,
    base: int | None = None,
    by_column: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Report:
    """Judge an answer. By default every board must be a solution, and none may come twice.

    The answer is what a program printed (str, bytes, a Path or an open file), or what a function
    returned: one board or several, as lists, tuples or NumPy arrays. A board is its columns, its
    (row, column) pairs, a 0/1 matrix or its drawn rows. None or [] says that there is none.

    size           The boards must have it. Without it, a right answer for another N passes.
    puzzle         They must solve it.
    complete       Every solution must be there.
    ordered        The same, in lexicographic order.
    unique         One board of each class under turning and mirroring must be there.
    count          The answer is the number of solutions.
    strict         It changes nothing: a false statement is always a fault.
    allow_repeats  A board may come again.
    base           The first column's number. By default 0, or for text what that shows.
    by_column      Lists give the row of each column's queen.

    A wrong answer gives a report. One that cannot be read without guessing raises ValueError.

    >>> check([[1, 3, 0, 2]], size=4, complete=True).missing
    [Board([2, 0, 3, 1])]
    """
    answer, writer = _content(answer), Writer(timeout)
    is_data = not isinstance(answer, (str, bytes, bytearray))
    text = writer.answer(answer, count) if is_data else answer
    is_from_zero = is_data and text not in MATRICES_OF_ONE
    found = _native.check(
        text,
        is_from_zero,
        size=size,
        puzzle=puzzle,
        complete=complete,
        ordered=ordered,
        unique=unique,
        count=count,
        strict=strict,
        allow_repeats=allow_repeats,
        base=base,
        by_column=by_column,
        threads=threads,
        timeout=writer.time_left(),
        progress=progress,
    )
    found["faults"] = [Fault(**fault) for fault in found["faults"]]
    report = Report(**found)
    if is_data and report.is_right and not writer.was_all_read(report.boards, report.size):
        raise ValueError(
            f"of the {writer.items} items of this answer, not all are boards of {report.size} rows"
        )
    return report


def read_boards(
    text: str | bytes | PathLike[str],
    *,
    size: int | None = None,
    base: int | None = None,
    by_column: bool = False,
    timeout: float | None = None,
) -> list[list[int]]:
    """The boards in a text of any usual notation, as columns from 0. They may be wrong ones.

    >>> read_boards("Solution 1: a2 b4 c1 d3")
    [[1, 3, 0, 2]]
    """
    return _native.read_boards(
        _content(text), size=size, base=base, by_column=by_column, timeout=timeout
    )
