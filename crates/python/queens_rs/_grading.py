"""Marking a class by an assignment."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Union

from . import _native
from ._types import Progress

Path = Union[str, "os.PathLike[str]"]


@dataclass(frozen=True)
class StudentMarks:
    """One row of marks.csv, and the student's feedback. `parts` has the points of each by name."""

    student: str
    parts: dict[str, float]
    total: float
    max_total: float
    review: list[str]
    feedback: str = field(repr=False)


@dataclass(frozen=True)
class ClassMarks:
    """The marks of a class, and its report as HTML.

    For one submission, `gradescope` is what `json.dump` turns into Gradescope's results.json.
    """

    students: list[StudentMarks]
    report: str = field(repr=False)
    gradescope: dict[str, Any] | None = field(repr=False)


def grade(
    assignment: Path,
    submissions: Path,
    *,
    out: Path | None = None,
    single: bool = False,
    page: str | None = None,
    time_limit: float | None = None,
    output_limit: int | None = None,
    memory_limit: int | None = None,
    file_limit: int | None = None,
    process_limit: int | None = None,
    allow_read: Sequence[Path] = (),
    allow_write: Sequence[Path] = (),
    allow_env: Sequence[str] = (),
    allow_network: bool = False,
    allow_signals: bool = False,
    allow_chmod: bool = False,
    unconfined: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> ClassMarks:
    """Marks one file, a folder of students, or the zip that Moodle or Canvas exports.

    `assignment` is "prolog", "leetcode", "clojure", "program" or a TOML file. The keywords are the
    options of `queens grade`, with limits in seconds and MiB. Students' code is confined, which
    takes Linux.
    """
    marked = _native.grade(
        assignment,
        submissions,
        out=out,
        single=single,
        page=page,
        time_limit=time_limit,
        output_limit=output_limit,
        memory_limit=memory_limit,
        file_limit=file_limit,
        process_limit=process_limit,
        allow_read=allow_read,
        allow_write=allow_write,
        allow_env=allow_env,
        allow_network=allow_network,
        allow_signals=allow_signals,
        allow_chmod=allow_chmod,
        unconfined=unconfined,
        threads=threads,
        timeout=timeout,
        progress=progress,
    )
    return ClassMarks(
        students=[StudentMarks(**student) for student in marked["students"]],
        report=marked["report"],
        gradescope=json.loads(marked["results"] or "null"),
    )
