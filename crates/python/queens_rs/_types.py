"""The types that several signatures share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict

Square = tuple[int, int]
Progress = Callable[[int], object]


class Settings(TypedDict, total=False):
    """The keywords of the local searches. An algorithm refuses those that are not its own.

    sideways     hill-climbing: how many moves in a row may leave the board no better.
    restarts     hill-climbing and min-conflicts: how often it may start again.
    temperature  annealing: where it starts, by default 1.
    cooling      annealing: what each try multiplies the temperature by, by default 0.999.
    population   genetic: the boards in a generation, by default 20.
    mutation     genetic: the chance that a child has a queen moved, by default 0.8.
    generations  genetic: how many it breeds before it gives up, by default 1,000.
    """

    sideways: int
    restarts: int
    temperature: float
    cooling: float
    population: int
    mutation: float
    generations: int
