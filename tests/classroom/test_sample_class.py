"""The class in examples/, graded as a reader would."""

import pytest

from tests.classroom.classes import IS_FULL, grades_in
from tests.support.command import run_judge
from tests.support.sets import REPOSITORY


@pytest.mark.skipif(not IS_FULL, reason="slow: set JUDGE_TEST_CLASS_SIZE=300")
def test_the_sample_class(out):
    done = run_judge(
        *("grade", "download", "--out", out, "--assignment", "assignment.yaml"),
        *("--roster", "roster.csv", "--gradebook", "canvas-gradebook.csv"),
        cwd=REPOSITORY / "examples/class",
    )

    assert done.returncode == 0, done.stderr
    assert "ship with their model answers" in done.stdout
    assert grades_in(out) == {"1001": "100", "1002": "0", "1003": "54", "1004": "", "1005": "0"}
    assert "Likely mistake: depth first" in (out / "feedback/1002.html").read_text()
    assert (out / "upload.csv").is_file()
