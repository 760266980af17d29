import shutil
import sys

import pytest

import queens_rs as queens

pytestmark = pytest.mark.skipif(not shutil.which("python3"), reason="it marks Python")
# The tests' own code can be trusted where nothing can be confined.
UNCONFINED = sys.platform != "linux"


@pytest.fixture
def folder(repository, tmp_path):
    right = (repository / "tests/submissions/leetcode/sets.py").read_text()
    (tmp_path / "class").mkdir()
    (tmp_path / "class/right.py").write_text(right)
    (tmp_path / "class/half.py").write_text(right.replace("totalNQueens", "total"))
    return tmp_path / "class"


def test_a_class_is_marked_and_saved(folder, tmp_path):
    marks = queens.grade("leetcode", folder, out=tmp_path / "out", unconfined=UNCONFINED)
    half, right = marks.students
    assert (right.student, right.total, right.review) == ("right", 100, [])
    assert half.parts == {"solveNQueens": 50, "totalNQueens": 0}
    assert "is not defined: totalNQueens" in half.feedback
    assert marks.gradescope is None
    assert marks.report == (tmp_path / "out/report.html").read_text(encoding="utf-8")

    (tmp_path / "out/marks.csv").write_text("edited")
    with pytest.raises(FileExistsError, match="edited"):
        queens.grade("leetcode", folder, out=tmp_path / "out", unconfined=UNCONFINED)


def test_one_submission_has_gradescope_s_results(folder):
    results = queens.grade("leetcode", folder / "half.py", unconfined=UNCONFINED).gradescope
    assert results["score"] == 50
    assert [test["visibility"] for test in results["tests"]] == ["visible", "hidden"] * 2


def test_a_bad_request_names_its_cause(folder):
    with pytest.raises(ValueError, match="did you mean 'leetcode'"):
        queens.grade("letcode", folder)
    with pytest.raises(FileNotFoundError, match="missing"):
        queens.grade("leetcode", folder / "missing", unconfined=True)
