"""No zero is silent, and no habit costs a right answer its points."""

import pytest

from judge.report.class_text import render_class
from tests.classroom.classes import RIGHT, WRONG, grade_rows
from tests.classroom.container import Container
from tests.classroom.toy import SPEC, function, generated_numbers, numbers_in, write_toy

IMPORTER = "from adder import add\n" + function("return add(numbers)")
ADDER = "def add(numbers):\n    return sum(numbers)\n"
NEVER_RAN = {
    "syntax": ("def total(numbers)\n    pass", "did not compile (Line 1: Expected ':')"),
    "misnamed": (RIGHT.replace("total", "solve"), "did not compile (Expected `def total"),
    "numpy": ("import numpy\n" + function("return numpy.sum(numbers)"), "was refused (Line 1: The"),
    "eval": (function("return eval('5')"), "was refused (Line 2: `eval`"),
    "table": ("T = 1 // 0\n" + function("return T"), "failed to load (Line 1: This failed"),
}


def test_work_that_never_ran_is_listed_everywhere_with_its_cause(grade, out):
    sources = {student: source for student, (source, _) in NEVER_RAN.items()}
    results = grade(sources | {"right": "import os\n" + RIGHT, "wrong": WRONG})
    notes = {row[0]: row[-1] for row in grade_rows(out)}
    terminal = " ".join(render_class(results, out).split())
    section = (out / "index.html").read_text().partition('id="review"')[2].partition("</section")[0]
    for student, (_, cause) in NEVER_RAN.items():
        assert f"total: for review: {cause}" in notes[student]
        assert f"{student}, total: {cause}" in terminal
        assert f">{student}</a>" in section and cause[:15] in section
    assert "review" not in notes["right"] + notes["wrong"] and section.count("<li>") == 5
    assert "The module `os` is not available" in (out / "feedback/right.html").read_text()
    assert "An input that fails" not in (out / "feedback/table.html").read_text()


def test_one_problems_scratch_work_costs_the_other_nothing(grade, tmp_path):
    problems = write_toy(tmp_path / "set")
    spec = SPEC.replace("total", "other").replace("addUp", "b")
    write_toy(problems, spec, problem="other", solution=RIGHT.replace("total", "other"))
    source = f"{RIGHT}def other(numbers): return 0\nassert other([1]) == 1\nprint(total(input()))"
    (student,) = grade({"a": source}, problems=["total", "other"], problem_set=problems).students
    assert [each.points for each in student.work] == [100, 25]


def test_modules_are_graded_stored_cached_and_compared(grade, out, tmp_path):
    def hand_in(**adders):
        for student, source in adders.items():
            (tmp_path / "class" / student).mkdir(parents=True, exist_ok=True)
            (tmp_path / "class" / student / "adder.py").write_text(source)
        return grade(dict.fromkeys(adders, IMPORTER))

    wrong = ADDER.replace("sum(", "1 + sum(")
    a, b, c = hand_in(a=ADDER, b=wrong, c=ADDER.replace("numbers", "xs")).students
    assert (a.total, b.total, a.work[0].modules) == (100, 0, {"adder.py": ADDER})
    assert a.work[0].judged.outline == c.work[0].judged.outline != b.work[0].judged.outline
    assert "1 + sum(numbers)" in (out / "feedback/b.html").read_text()
    again = hand_in(b=ADDER + "# mended")
    assert (again.judged_now, again.students[1].total) == (1, 100)
    assert c.total == 100


def test_a_second_call_that_goes_wrong_is_told_to_the_student(grade):
    source = "def total(numbers, seen=[]):\n    seen += numbers\n    return sum(seen)"
    work = grade({"a": source}).students[0].work[0]
    assert work.points == 100 and "second call" in work.judged.feedback.notes[0]


@pytest.mark.parametrize("policy", [True, False])
def test_failing_at_the_top_level_shows_no_hidden_input(grade, out, toy, policy):
    source = """
import math
assert not getattr(math, "kept", None), math.kept
raise ValueError(getattr(math, "kept", None))
def total(numbers):
    math.kept = numbers
    if len(numbers) > 99:
        raise NameError(numbers, name="stale")
    return sum(numbers)
stale = math.kept
"""
    results = grade({"a": source}, policy=policy)
    hidden = generated_numbers(toy, results.seed) - generated_numbers(toy, 0)
    page = (out / "feedback/a.html").read_text()
    assert "ValueError: None" in page and hidden and not hidden & numbers_in(page)


def test_gradescope_takes_modules_and_gives_the_notes(tmp_path, toy):
    container = Container(tmp_path / "autograder", problems="total", problem_set=toy)
    container.hand_in("import numpy\n" + IMPORTER)
    (container.root / "submission/adder.py").write_text(ADDER)
    results = container.run()
    assert results["score"] == 100 and "`numpy`" in results["tests"][0]["output"]
