"""Time the installed package against the plain command, on one thread. It needs Unix.

usage: python benches/python.py PATH/TO/queens [N]

Runs alternate, and times are processor time, so that other work on the machine matters little.
"""

import resource
import statistics
import subprocess
import sys
import time

import queens_rs as queens

ROUNDS = 9
LISTED_SIZE = 15


def count_by_command(command: str, size: int) -> tuple[int, float]:
    """The count and its seconds, the start of the process included."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output([command, "count", str(size), "--threads", "1", "--quiet"])
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return int(output), after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def count_by_module(size: int) -> tuple[int, float]:
    """The count and its seconds."""
    start = time.process_time()
    return queens.count(size, threads=1), time.process_time() - start


def boards_a_second() -> float:
    """How fast a plain loop gets boards, with the search's own time included."""
    start = time.process_time()
    boards = sum(1 for _ in queens.solutions(LISTED_SIZE, threads=1))
    seconds = time.process_time() - start
    assert boards == queens.count(LISTED_SIZE)
    return boards / seconds


def main(command: str, size: int) -> None:
    """Print both figures."""
    ratios = []
    for _ in range(ROUNDS):
        expected, command_seconds = count_by_command(command, size)
        counted, module_seconds = count_by_module(size)
        assert counted == expected
        ratios.append(module_seconds / command_seconds)
    print(
        f"count({size}) takes {statistics.median(ratios):.3f} of the command's time "
        f"(median of {ROUNDS}, from {min(ratios):.3f} to {max(ratios):.3f})"
    )
    rate = statistics.median(boards_a_second() for _ in range(3))
    print(f"solutions({LISTED_SIZE}) gives {rate / 1e6:.1f} million boards a second (median of 3)")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) == 3 else 18)
