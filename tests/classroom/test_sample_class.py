"""The class in examples/, graded as a reader would."""

import pytest

from tests.classroom.classes import grades_in
from tests.support.command import run_judge
from tests.support.sets import REPOSITORY


@pytest.mark.slow
def test_the_sample_class(out):
    done = run_judge(
        *("grade", "download", "--out", out, "--assignment", "assignment.yaml"),
        *("--roster", "roster.csv", "--gradebook", "canvas-gradebook.csv"),
        cwd=REPOSITORY / "examples/class",
    )

    assert done.returncode == 0, done.stderr
    assert "ship with their model answers" in done.stdout
    assert grades_in(out) == {"1001": "100", "1002": "24", "1003": "54", "1004": "", "1005": "0"}
    assert "Likely mistake: depth first" in (out / "feedback/1002.html").read_text()
    assert (out / "upload.csv").is_file()
