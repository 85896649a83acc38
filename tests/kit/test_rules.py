"""An assignment's language rules give the same verdicts in its kit as in grading."""

import pytest

import judge
from tests.kit.toy import RIGHT
from tests.support.sets import write_set

ASSIGNMENT = """\
format: 1
set: set
forbid: [heapq]
implicit_imports: false
problems:
  - {id: total, allow: [colorsys]}
"""
WORK = {
    "plain": (RIGHT, "accepted"),
    "banned": ("from heapq import merge as m\ndef total(a):\n    return sum(m(a))", "forbidden"),
    "allowed": (
        "import colorsys\ndef total(a):\n    return sum(a) * int(colorsys.ONE_THIRD * 3)",
        "accepted",
    ),
    "implicit": ("def total(a):\n    return sum(deque(a))", "runtime_error"),
    "own": ("import heapq\ndef total(a):\n    return sum(heapq.merge(a))", "accepted"),
    "partly": ("import heapq\ndef total(a):\n    return sum(heapq.nlargest(9, a))", "forbidden"),
}
OWN_HEAPQ = "def merge(a):\n    return a\n"


@pytest.mark.slow
def test_the_kit_and_grading_agree(tmp_path):
    root, assignment = write_set(tmp_path / "set"), tmp_path / "week.yaml"
    assignment.write_text(ASSIGNMENT)
    files = {student: tmp_path / "class" / student / "total.py" for student in WORK}
    for student, file in files.items():
        file.parent.mkdir(parents=True)
        file.write_text(WORK[student][0])
    for student in "own", "partly":
        files[student].with_name("heapq.py").write_text(OWN_HEAPQ)
    judge.export_kit(tmp_path / "kit", assignment=assignment)
    graded = judge.grade(tmp_path / "class", tmp_path / "out", assignment=assignment)

    def verdicts(problem_set):
        return {name: judge.submit(files[name], problem_set=problem_set).verdict for name in WORK}

    wanted = {student: verdict for student, (_, verdict) in WORK.items()}
    assert {each.student: each.work[0].judged.verdict for each in graded.students} == wanted
    assert verdicts(tmp_path / "kit") == wanted
    unruled = verdicts(root)
    assert [name for name in WORK if unruled[name] == wanted[name]] == ["plain", "own"]
    assert "heapq" in " ".join(judge.show("total", problem_set=tmp_path / "kit").conventions)
