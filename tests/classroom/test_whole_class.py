"""A generated class gets the grades fixed beforehand. JUDGE_TEST_CLASS_SIZE=300 tries it all."""

import itertools

import pytest

import judge
from tests.classroom import classes
from tests.classroom.container import Container

SOME = [("canvas", 1), ("moodle", 2), ("blackboard", 2), ("plain", 2)]
ALL = list(itertools.product(classes.LAYOUTS, (1, 2)))


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "cores"), ALL if classes.IS_FULL else SOME)
def test_each_kind_of_work_gets_its_grade(layout, cores, tmp_path, out, toy):
    students = classes.generate_class()
    assert len({each.source for each in students.values()}) == classes.SIZE
    download = classes.write_download(tmp_path / "class.zip", students, layout)

    results = judge.grade(download, out, problems="total", problem_set=toy, jobs=cores)

    assert results.layout == layout
    assert classes.grade_rows(out)[0] == ["student", "name", "total", "total", "late", "notes"]
    assert classes.grades_in(out) == classes.grades_due(students)
    for each in results.students:
        judged = each.work[0].judged
        assert (judged and judged.verdict) == students[each.student].verdict
    assert {path.stem for path in (out / "feedback").iterdir()} == set(students)
    assert len(results.files) == classes.SIZE


@pytest.mark.slow
def test_gradescope_gives_the_same_scores(tmp_path, toy):
    container = Container(tmp_path / "autograder", problems="total", problem_set=toy)
    students = classes.generate_class()

    scores = {
        name: container.grade(each.source, each.file)["score"] for name, each in students.items()
    }

    # There a file that is not code scores nothing, since the student is told and can try again.
    assert scores == {name: float(each.grade or 0) for name, each in students.items()}
