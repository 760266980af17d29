"""The algorithms side by side, as records that `pandas.DataFrame` takes."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Literal, TypedDict

from . import _native
from ._types import Progress, Settings

if TYPE_CHECKING:
    from typing_extensions import Unpack

MOST_SIZES = 10_000


class Cost(TypedDict):
    """What one algorithm costs on the empty board of `n` rows, to the first solution or to all.

    The counters are those of a `Step`. A search that would take too long is "estimated", or
    stopped and marked "at-least".
    """

    n: int
    algorithm: str
    goal: Literal["first", "all"]
    basis: Literal["counted", "estimated", "at-least"]
    solutions: int
    boards: int
    squares: int
    nodes: int
    seconds: float


class SuccessRate(TypedDict):
    """How one local search fared with its `Settings`. Moves are means."""

    n: int
    algorithm: str
    sideways: int | None
    restarts: int
    trials: int
    solved: int
    share: float
    moves_if_solved: float | None
    moves_if_stuck: float | None
    temperature: float | None
    cooling: float | None
    population: int | None
    mutation: float | None
    generations: int | None


def _listed(sizes: int | Iterable[int]) -> list[int]:
    listed = list(islice(sizes, MOST_SIZES + 1)) if isinstance(sizes, Iterable) else [sizes]
    if len(listed) > MOST_SIZES:
        raise ValueError(f"a comparison is limited to {MOST_SIZES:,} sizes")
    return listed


def compare(
    sizes: int | Iterable[int],
    *,
    algorithms: str | Iterable[str] | None = None,
    force: bool = False,
    seed: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
    **settings: Unpack[Settings],
) -> list[Cost]:
    """What each algorithm costs, for one size or several. `force` runs all, and estimates none.

    >>> [(cost["goal"], cost["squares"]) for cost in compare(8, algorithms="incremental")]
    [('first', 876), ('all', 15720)]
    """
    return _native.compare(
        _listed(sizes),
        algorithms=algorithms,
        force=force,
        seed=seed,
        timeout=timeout,
        progress=progress,
        **settings,
    )


def trials(
    sizes: int | Iterable[int],
    trials: int = 1000,
    *,
    algorithms: str | Iterable[str] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
    **settings: Unpack[Settings],
) -> list[SuccessRate]:
    """How often each local search succeeds from so many random boards.

    Unless `sideways` is given, hill climbing runs both with none and with 100.
    """
    return _native.trials(
        _listed(sizes),
        trials=trials,
        algorithms=algorithms,
        seed=seed,
        threads=threads,
        timeout=timeout,
        progress=progress,
        **settings,
    )
