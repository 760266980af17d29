"""A search, step by step."""

from __future__ import annotations

import html
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _native
from ._native import Puzzle
from ._types import Settings, Square

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Step:
    """One step of a search. What does not apply to its event is None, or empty.

    event        "start", "place", "reject", "test", "dead-end", "lift", "solution" or "end"; for
                 a local search also "scatter", "weigh", "move", "refuse", "generation",
                 "crossover", "mutation" or "stuck".
    text, note   The narration, and the algorithm's own workings. As prose they count from 1.
    board        Each row's column after the step, or None for an empty row.
    depth        How many queens a tree search has placed.
    square, row  Where it happened. A dead end has only a row.
    origin       Where a moved queen was.
    reason       Why a square or a board failed: "column", "rising", "falling" or "blocked".
    attacker     The queen that is to blame for that.
    outcome      At the end: "solved", "exhausted", "stuck" or "cut".
    solutions, boards, squares, nodes
                 So far: solutions found, whole boards tested, squares tried and nodes visited.
    attacks      The attacking pairs on the board of a local search.
    scores       For "weigh": the pairs that a move to each square would leave.
    temperature, chance
                 Annealing's, and the chance that it gave its move.
    population   For "generation": each board with its fitness, the fittest first.
    """

    number: int
    event: str
    text: str
    note: str | None
    board: list[int | None]
    depth: int
    square: Square | None
    row: int | None
    origin: Square | None
    reason: str | None
    attacker: Square | None
    outcome: str | None
    solutions: int
    boards: int
    squares: int
    nodes: int
    attacks: int | None
    scores: dict[Square, int]
    temperature: float | None
    chance: float | None
    population: list[tuple[list[int], int]]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class Picture:
    """A drawing that a notebook shows. `svg` is its text."""

    svg: str

    def _repr_svg_(self) -> str:
        return self.svg


class Trace:
    """The iterator that `trace` returns. A notebook shows it as a player."""

    def __init__(self, puzzle: int | Puzzle, **options: object) -> None:
        self._puzzle = puzzle
        self._options = options
        self._steps = _native.trace(puzzle, **options)

    def __iter__(self) -> Trace:
        return self

    def __next__(self) -> Step:
        return Step(**next(self._steps))

    def __repr__(self) -> str:
        return f"<Trace of {self._options['algorithm']} on {self._puzzle!r}>"

    def to_html(self) -> str:
        """A page that plays the search from its start, for up to 32 rows and 50,000 steps."""
        return _native.handout(self._puzzle, **self._options)

    def tree(self) -> Picture:
        """The tree of the search from its start, for up to 5,000 squares tried."""
        return Picture(_native.search_tree(self._puzzle, **self._options))

    def _repr_html_(self) -> str:
        try:
            page = self.to_html()
        except ValueError as error:
            return f"<p>This trace can be iterated over, but {html.escape(str(error))}.</p>"
        return (
            f'<iframe srcdoc="{html.escape(page)}" sandbox="allow-scripts" title="The search" '
            'style="width: 100%; height: 760px; border: 0"></iframe>'
        )


def trace(
    puzzle: int | Puzzle,
    *,
    algorithm: str = "incremental",
    all: bool = False,
    steps: int | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    **settings: Unpack[Settings],
) -> Trace:
    """The steps of a search, lazily: to its first solution, or with `all` to its end.

    `steps` cuts it short, and `seed` is for a local search.

    >>> [step.square for step in trace(4) if step.event == "place"][:3]
    [(0, 0), (1, 2), (1, 3)]
    """
    return Trace(
        puzzle, algorithm=algorithm, all=all, steps=steps, seed=seed, timeout=timeout, **settings
    )
