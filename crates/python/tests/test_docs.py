import doctest
import re
import subprocess
import sys

import pytest

import queens_rs as queens


@pytest.fixture
def manual(repository):
    return (repository / "docs" / "python.md").read_text(encoding="utf-8")


def test_the_examples_hold(manual):
    runner, parser = doctest.DocTestRunner(), doctest.DocTestParser()
    texts = [manual, queens.__doc__]
    texts += [getattr(queens, name).__doc__ for name in queens.__all__]
    for text in texts:
        runner.run(parser.get_doctest(text, dict(vars(queens)), text[:40], None, 0))
    assert runner.failures == 0 and runner.tries > 15


@pytest.mark.parametrize(
    ("boards", "expected"),
    [
        ("queens_rs.solutions(n)", "8 passed"),
        ("itertools.permutations(range(n))", "no diagonal test"),
    ],
)
def test_the_autograder_grades(manual, tmp_path, boards, expected):
    [autograder] = re.findall(r"```python\n(import pytest.*?)```", manual, re.DOTALL)
    assert len(autograder.splitlines()) <= 10
    (tmp_path / "test_queens.py").write_text(autograder)
    solution = f"import itertools, queens_rs\nall_solutions = lambda n: {boards}\n"
    (tmp_path / "solution.py").write_text(solution)
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True)
    assert expected.encode() in done.stdout
