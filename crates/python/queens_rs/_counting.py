"""How many solutions there are, exactly or about."""

from __future__ import annotations

from dataclasses import dataclass, field
from os import PathLike

from . import _native
from ._native import Puzzle
from ._types import Progress


def count(
    puzzle: int | Puzzle,
    *,
    unique: bool = False,
    algorithm: str | None = None,
    journal: str | PathLike[str] | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> int:
    """How many solutions there are. With `unique`, those that turn or mirror alike are one.

    `journal` names a file that keeps the work, also on Ctrl-C or a timeout. The same call goes
    on from it, and so does `queens count --checkpoint`.

    >>> count(12), count(12, unique=True)
    (14200, 1787)
    """
    return _native.count(
        puzzle,
        unique=unique,
        algorithm=algorithm,
        journal=journal,
        threads=threads,
        timeout=timeout,
        progress=progress,
    )


@dataclass(frozen=True)
class Approximation:
    """About how many solutions there are.

    estimate  None if no sample met a solution, which does not prove that there is none.
    interval  The ends of a 95% interval, or None if there are too few samples for one.
    samples   So many, with `seed`, give this result again. 0 if a search saw every board.
    text      The same in words.
    """

    size: int
    estimate: float | None
    interval: tuple[float, float] | None
    samples: int
    seed: int
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def approximate(
    puzzle: int | Puzzle,
    *,
    seconds: float | None = None,
    samples: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Approximation:
    """About how many solutions there are, with up to 128 rows left to fill.

    It samples for `seconds`, by default ten, or takes so many `samples`, which gives the same
    result on any machine. A timeout only cuts `seconds` short, once there is an interval.
    """
    return Approximation(
        **_native.approximate(
            puzzle,
            seconds=seconds,
            samples=samples,
            seed=seed,
            threads=threads,
            timeout=timeout,
            progress=progress,
        )
    )
