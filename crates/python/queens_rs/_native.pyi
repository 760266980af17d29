from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol, SupportsIndex, final, overload, type_check_only

from typing_extensions import Self

from ._comparing import Cost, SuccessRate
from ._types import Square

__all__ = [
    "VERSION",
    "Board",
    "GaveUpError",
    "Puzzle",
    "algorithms",
    "approximate",
    "check",
    "compare",
    "count",
    "generate",
    "grade",
    "handout",
    "read_boards",
    "run_command_line",
    "samples",
    "search_tree",
    "solutions",
    "solve",
    "trace",
    "trials",
]

VERSION: str

@type_check_only
class _Numbers(Protocol):
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> SupportsIndex: ...

class GaveUpError(RuntimeError):
    """A local search found no solution, which does not prove that there is none."""

@final
class Board(Sequence[int]):
    """A solution: a sequence with the column of the queen in each row, from 0."""

    def __new__(cls, columns: _Numbers) -> Self: ...
    @property
    def squares(self) -> list[Square]:
        """The (row, column) of each queen, from the top row down."""

    def turned(self) -> Board:
        """The board after a quarter turn clockwise."""

    def mirrored(self) -> Board:
        """The board with left and right swapped."""

    def transposed(self) -> Board:
        """The board with rows and columns swapped."""

    def to_text(self, format: str) -> str:
        """The board in a notation such as "fen", "leetcode", "svg" or "tikz". Lists are from 0."""

    def index(self, column: int, /) -> int: ...  # type: ignore[override]
    def count(self, column: int, /) -> int: ...
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[int]: ...
    def __iter__(self) -> Iterator[int]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: Sequence[int], /) -> bool: ...
    def __le__(self, other: Sequence[int], /) -> bool: ...
    def __gt__(self, other: Sequence[int], /) -> bool: ...
    def __ge__(self, other: Sequence[int], /) -> bool: ...
    def __hash__(self) -> int: ...
    def _repr_svg_(self) -> str: ...

@final
class Puzzle:
    """A board to fill, with queens fixed on some (row, column) squares and others blocked."""

    def __new__(
        cls,
        size: int,
        queens: Iterable[_Numbers] | None = None,
        blocked: Iterable[_Numbers] | None = None,
    ) -> Self: ...
    @staticmethod
    def parse(text: str | bytes, *, diagonals: int | None = None) -> Puzzle:
        """Reads a drawn grid, a list with holes such as "[2,_,_,3]", JSON or a CSPLib file."""

    @property
    def size(self) -> int:
        """How many rows it has."""

    @property
    def queens(self) -> list[Square]:
        """The squares of the fixed queens, row by row."""

    @property
    def blocked(self) -> list[Square]:
        """The blocked squares, row by row."""

    def obstacle(self) -> str | None:
        """Why there is no solution, in words, where that shows without a search."""

    def to_text(self, format: str) -> str:
        """The puzzle as the command writes it: "grid", "list", "json" or "dimacs"."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def _repr_svg_(self) -> str: ...

def algorithms() -> list[str]: ...
def solve(puzzle: int | Puzzle, **keywords: object) -> Board | None: ...
def solutions(puzzle: int | Puzzle, **keywords: object) -> Iterator[Board]: ...
def samples(puzzle: int | Puzzle, **keywords: object) -> Iterator[Board]: ...
def generate(size: int, clues: str, **keywords: object) -> tuple[Puzzle, Board] | None: ...
def count(puzzle: int | Puzzle, **keywords: object) -> int: ...
def approximate(puzzle: int | Puzzle, **keywords: object) -> dict[str, Any]: ...
def check(text: object, is_from_zero: bool, **keywords: object) -> dict[str, Any]: ...
def grade(assignment: object, submissions: object, **keywords: object) -> dict[str, Any]: ...
def read_boards(text: object, **keywords: object) -> list[list[int]]: ...
def trace(puzzle: int | Puzzle, **keywords: object) -> Iterator[dict[str, Any]]: ...
def handout(puzzle: int | Puzzle, **keywords: object) -> str: ...
def search_tree(puzzle: int | Puzzle, **keywords: object) -> str: ...
def compare(sizes: list[int], **keywords: object) -> list[Cost]: ...
def trials(sizes: list[int], **keywords: object) -> list[SuccessRate]: ...
def run_command_line(arguments: list[str]) -> int: ...
