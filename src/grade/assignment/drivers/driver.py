"""Loads a student's Python and calls its functions. calling/channel.rs has the protocol."""

from __future__ import annotations

import json
import os
import sys
import traceback
import types
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from numbers import Integral
from typing import Any

ANSWERS, SOURCE, _, *CALLS = sys.argv[1:]
FOLDER = os.path.dirname(SOURCE)
CHANNEL = os.open(ANSWERS, os.O_WRONLY | os.O_APPEND)
DEEPEST = 3
USUAL_IMPORTS = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, re, string, sys
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from typing import *
from collections import Counter, OrderedDict
from builtins import pow
"""


def send(**fields: object) -> None:
    """Tells the grader something."""
    os.write(CHANNEL, json.dumps(fields).encode() + b"\n")


def plain(value: object, depth: int = DEEPEST) -> object:
    """The value as JSON has it."""
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Iterable) and not isinstance(value, Mapping) and depth > 0:
        return [plain(item, depth - 1) for item in value]
    return {"other": repr(value)[:200]}


def fault(error: BaseException) -> dict[str, object]:
    """An error's words, and the last of the student's lines that led to it."""
    if isinstance(error, SyntaxError):
        words = f"{type(error).__name__}: {error.msg}"
        return {"message": words, "file": error.filename, "line": error.lineno}
    found: dict[str, object] = {"message": f"{type(error).__name__}: {error}".rstrip(": ")}
    for frame in traceback.extract_tb(error.__traceback__):
        if frame.filename.startswith(FOLDER):
            found.update(file=frame.filename, line=frame.lineno)
    return found


def find(module: types.ModuleType, name: str) -> Callable[[int], Any] | None:
    """The method of a new `Solution`, or else the function."""
    solution: Any = getattr(module, "Solution", None)
    return getattr(solution() if hasattr(solution, name) else module, name, None)


def load() -> types.ModuleType | None:
    """The student's module. An error in a demonstration at its end does no harm."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = SOURCE
    exec(USUAL_IMPORTS, vars(module))
    sys.path.insert(0, FOLDER)
    sys.argv = [SOURCE]
    try:
        with open(SOURCE, encoding="utf-8") as file:
            exec(compile(file.read(), SOURCE, "exec", dont_inherit=True), vars(module))
    except SystemExit:
        pass
    except BaseException as error:
        names = ["Solution"] + [call.split(":")[0] for call in CALLS]
        if not any(hasattr(module, name) for name in names):
            send(end="syntax" if isinstance(error, SyntaxError) else "error", **fault(error))
            return None
        send(note=True, **fault(error))
    send(end="returned")
    return module


def answer(module: types.ModuleType, name: str, mode: str, size: int) -> None:
    """Makes one call, and sends what it gives."""
    function = find(module, name)
    if function is None:
        return send(end="undefined", message=name)
    result = function(size)
    if mode == "value":
        send(answer=plain(result))
    elif mode != "printed":
        if isinstance(result, (str, Mapping)) or not isinstance(result, Iterable):
            return send(end="no-sequence", answer=plain(result))
        for board in islice(result, 1 if mode == "first" else None):
            send(answer=plain(board))
    sys.stdout.flush()
    return send(end="returned")


def main() -> None:
    """Answers every call."""
    module = load()
    if module is None:
        os._exit(0)
    for call in CALLS:
        name, mode, size = call.split(":")
        os.write(1, b"\x1e\x1dcall\x1e")
        try:
            answer(module, name, mode, int(size))
        except BaseException as error:
            send(end="error", **fault(error))
    os._exit(0)


main()
