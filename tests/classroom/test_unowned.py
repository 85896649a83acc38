import judge
from tests.support.sets import SOLUTION


def test_a_file_that_is_no_students_is_warned_of(tmp_path, toy_set):
    (tmp_path / "class/a").mkdir(parents=True)
    (tmp_path / "class/b").mkdir()
    for name in "a/total.py", "b/total.py", "stray.pdf":
        (tmp_path / "class" / name).write_text(SOLUTION)
    results = judge.grade(
        tmp_path / "class", tmp_path / "out", problems="total", problem_set=toy_set
    )
    assert results.warnings == (
        "These files belong to no student, and were not graded: stray.pdf.",
    )
