"""Python's values as the text that a program would print, which the library knows how to read.

The reader passes over whatever is no board, as output has headings and timings. No part of a value
may be passed over, so this refuses what could be.
"""

from __future__ import annotations

import json
import math
import time
from collections.abc import Iterable, Mapping, Set
from numbers import Real

from ._native import Board

# Boards, their rows, and the cells of those.
DEEPEST = 3
# A function that never stops yielding is refused before it fills the memory.
MOST_VALUES = 30_000_000


class Writer:
    """Writes one answer, within a time limit."""

    def __init__(self, timeout: float | None) -> None:
        self.timeout = timeout
        self.start = time.monotonic()
        self.values = 0
        self.items = 0
        self.lengths: set[int] = set()

    def time_left(self) -> float | None:
        """What writing has left of the timeout. One that makes no sense is refused later."""
        if isinstance(self.timeout, (int, float)) and self.timeout >= 0:
            return max(0.0, self.timeout - (time.monotonic() - self.start))
        return self.timeout

    def answer(self, value: object, is_count: bool) -> str:
        """The whole text, with each of several boards on a line of its own."""
        value = _plain(value)
        if value is None or value is False:
            return "No solution\n"
        if value is True:
            raise TypeError("True is no answer: a board is needed")
        if not isinstance(value, Real):
            return self._text(value, 0) + "\n"
        if not is_count:
            raise TypeError("a number is no board; give count=True to judge it as a count")
        if value < 0:
            raise ValueError("a count cannot be negative")
        return f"{self._text(value, 0)} solutions\n"

    def was_all_read(self, boards: int, size: int | None) -> bool:
        """Whether each item of the answer was a board, or all were the rows of one."""
        is_one_board = boards == 1 and size == self.items and len(self.lengths) <= 1
        return boards == self.items or is_one_board

    def _text(self, value: object, depth: int) -> str:
        self._tally(len(value) if isinstance(value, Board) else 1)
        if type(value) is int or value is None:
            return str(value)
        if isinstance(value, Board):
            self._note(depth, len(value))
            return str(value[:])
        value = _plain(value)
        if isinstance(value, str):
            return json.dumps(value, ensure_ascii=False)
        if isinstance(value, Real):
            # NumPy's matrices are of floats unless told otherwise.
            if value % 1 != 0:
                raise ValueError(f"{value} is not a whole number")
            return str(math.floor(value))
        if not isinstance(value, Iterable):
            raise TypeError(f"an answer has lists, numbers and text, not {type(value).__name__}")
        if depth == DEEPEST:
            raise ValueError("this answer is nested more deeply than a list of matrices")
        items = [self._text(item, depth + 1) for item in value]
        self._note(depth, len(items))
        others = [item for item in items if not item.startswith("[")]
        if others and len(others) < len(items):
            raise ValueError(f"this answer has {others[0][:40]} among its lists")
        if others and isinstance(value, Set):
            raise TypeError("a set has no order, so it cannot be a board")
        return "[" + (", " if others or depth else ",\n ").join(items) + "]"

    def _note(self, depth: int, length: int) -> None:
        if depth == 0:
            self.items = length
        elif depth == 1:
            self.lengths.add(length)

    def _tally(self, values: int) -> None:
        self.values += values
        if self.values > MOST_VALUES:
            raise ValueError(f"an answer is limited to {MOST_VALUES:,} values")
        if self.timeout is not None and self.time_left() == 0:
            raise TimeoutError("the time limit passed before the answer was read")


def _plain(value: object) -> object:
    """What a table or a mapping holds. Iterating over one would give only its keys."""
    if hasattr(value, "__array__"):
        return value.__array__().tolist()
    return list(value.items()) if isinstance(value, Mapping) else value
