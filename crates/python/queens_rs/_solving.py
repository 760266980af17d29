"""Finding boards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from . import _native
from ._native import Board, Puzzle
from ._types import Progress, Settings

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(
    puzzle: int | Puzzle,
    *,
    algorithm: str | None = None,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
    **settings: Unpack[Settings],
) -> Board | None:
    """One solution, or None if there is proved to be none.

    It is the same one every time, and a `seed` picks a random one. A local search that finds
    none raises `GaveUpError`, since it proves nothing.

    >>> solve(Puzzle(4, queens=[(0, 2)]))
    Board([2, 0, 3, 1])
    """
    return _native.solve(
        puzzle,
        algorithm=algorithm,
        seed=seed,
        threads=threads,
        timeout=timeout,
        progress=progress,
        **settings,
    )


def solutions(
    puzzle: int | Puzzle,
    *,
    unique: bool = False,
    algorithm: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Iterator[Board]:
    """Every solution, lazily, in lexicographic order except with "first-fail".

    With `unique` it gives only the least board of each class under turning and mirroring.

    >>> list(solutions(4))
    [Board([1, 3, 0, 2]), Board([2, 0, 3, 1])]
    """
    return _native.solutions(
        puzzle,
        unique=unique,
        algorithm=algorithm,
        threads=threads,
        timeout=timeout,
        progress=progress,
    )


def samples(
    puzzle: int | Puzzle,
    *,
    seed: int = 0,
    threads: int | None = None,
    timeout: float | None = None,
) -> Iterator[Board]:
    """Random solutions without end, or none if there is none. One can come twice.

    The first is the one that `solve` gives for the seed. Take some with `itertools.islice`.

    >>> next(samples(20, seed=5)) == solve(20, seed=5)
    True
    """
    return _native.samples(puzzle, seed=seed, threads=threads, timeout=timeout)


def generate(
    size: int,
    *,
    seed: int = 0,
    clues: Literal["queens", "blocks", "both"] = "queens",
    timeout: float | None = None,
    progress: Progress | None = None,
) -> tuple[Puzzle, Board] | None:
    """A puzzle that has exactly one solution, and that solution. None for the sizes 2 and 3.

    >>> puzzle, board = generate(8, seed=1, clues="both")
    >>> list(solutions(puzzle)) == [board]
    True
    """
    return _native.generate(size, clues, seed=seed, timeout=timeout, progress=progress)
