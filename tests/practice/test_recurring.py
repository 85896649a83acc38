import pytest

import judge
from tests.support.sets import REPOSITORY

MISTAKE = REPOSITORY / "reference/knight-moves/mistakes/depth_first.py"


@pytest.mark.slow
def test_explaining_a_file_is_not_an_attempt(tmp_path):
    assert judge.explain(MISTAKE, out=tmp_path / "page.html").report.diagnosis
    assert judge.progress().attempts == ()


@pytest.mark.slow
def test_a_mistake_recurs_only_in_another_source(solution):
    for name in "first.py", "copy.py":
        judge.submit(solution(MISTAKE.read_text(), name))
    progress = judge.progress()
    assert [each.mistake for each in progress.attempts] == ["depth-first"] * 2
    assert progress.recurring_mistakes == ()

    judge.submit(solution(MISTAKE.read_text() + "tries = 2\n"))
    assert [each.count for each in judge.progress("knight-moves").recurring_mistakes] == [2]
