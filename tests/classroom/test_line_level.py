"""The feedback level `line`: the student gets the line, and only the instructor the patch."""

import contextlib
import json
import sqlite3

import pytest

import judge
from judge.classroom.marking.grader import Grader
from judge.classroom.marking.levels import as_told, at_level
from judge.classroom.records import Feedback, Judged
from judge.feedback.repair.patches import patched
from judge.feedback.repair.proof import FRESH
from judge.grading.cases import DEFAULT_SEED
from judge.grading.results import Diagnosis, Repair
from judge.submission.reading import Submission
from tests.classroom.classes import RIGHT, grades_in, write_folder
from tests.classroom.container import Container
from tests.classroom.toy import function, generated_numbers, numbers_in

SUBTRACTS = function("found = 0", "for each in numbers:", "    found -= each", "return found")
MENDED = "found += each"
WHERE = "Look at line 4. A small change there, or close by, passes every public case."


def page_of(out, student="a"):
    return (out / "feedback" / f"{student}.html").read_text()


def counts(results):
    return results.judged_now, results.reused


def test_the_student_gets_the_line_and_the_instructor_the_patch(grade, out, assignment_with):
    (out.parent / "class/twin").mkdir(parents=True)
    (out.parent / "class/twin/mine.py").write_text(SUBTRACTS)
    grade({"a": SUBTRACTS, "b": RIGHT}, assignment=assignment_with("line"))

    assert WHERE in page_of(out) and "An input that fails" in page_of(out)
    assert "Look at" not in page_of(out, "b")
    for path in [*(out / "feedback").iterdir(), out / "grades.csv"]:
        assert MENDED not in path.read_text()
    assert MENDED in (out / "index.html").read_text()
    first, _, twin = (
        each["work"][0] for each in json.loads((out / "results.json").read_text())["students"]
    )
    repair = first["judged"]["repair"]
    assert patched(first["source"], repair["patch"]) == SUBTRACTS.replace("-=", "+=")
    assert repair["patch"].startswith("--- total.py\n")
    assert twin["judged"]["repair"]["patch"].startswith("--- mine.py\n")


@pytest.mark.slow
def test_a_page_is_the_same_whatever_the_seed(tmp_path, toy, assignment_with):
    """The repair of `overfitted` fails a hidden case, which a search must not find out."""
    public = generated_numbers(toy, DEFAULT_SEED) | generated_numbers(toy, FRESH)
    overfitted = f"KNOWN = {' '.join(public)!r}\n" + function(
        "if len(numbers) == 200 and str(numbers[0]) not in KNOWN: return 0",
        "return max(numbers)",
    )
    download = write_folder(tmp_path / "class", {"a": SUBTRACTS, "overfitted": overfitted})
    options = {"assignment": assignment_with("line"), "problem_set": toy}

    one, other = (judge.grade(download, tmp_path / name, **options) for name in ("one", "other"))

    assert one.seed != other.seed
    hidden = generated_numbers(toy, one.seed)
    for student in "a", "overfitted":
        page = page_of(tmp_path / "one", student)
        assert page == page_of(tmp_path / "other", student) and "Look at line 4" in page
        assert not numbers_in(page) & hidden and str(one.seed) not in page
    work = one.students[1].work[0]
    mended = write_folder(
        tmp_path / "mended", {"a": patched(work.source, work.judged.repair.patch)}
    )
    assert judge.grade(mended / "a", tmp_path / "one", **options).students[0].total == 50


def test_a_failure_that_is_only_hidden_gets_no_line(grade, out, toy, assignment_with):
    public = {int(each) % 10**9 for each in generated_numbers(toy, DEFAULT_SEED)}
    source = function(
        f"if len(numbers) > 9 and numbers[0] % 10**9 not in {public}:",
        "    return sum(numbers) + 1",
        "return sum(numbers)",
    )
    (student, _) = grade({"a": source, "b": RIGHT}, assignment=assignment_with("line")).students
    assert student.total == 50 and not student.work[0].judged.repair_sought
    assert "Look at" not in page_of(out) and "failed on a hidden case" in page_of(out)


@pytest.mark.slow
def test_a_change_of_level_only_seeks_the_repairs(grade, out, assignment_with, monkeypatch):
    sources = {"a": SUBTRACTS, "b": RIGHT, "syntax": "def total("}
    first = grade(sources)
    grades, page, report = grades_in(out), page_of(out), (out / "index.html").read_text()
    assert "Look at" not in page and not first.students[0].work[0].judged.repair
    monkeypatch.delattr(Grader, "_grade")

    assert counts(grade({}, assignment=assignment_with("line"))) == (1, 2)
    assert WHERE in page_of(out) and grades_in(out) == grades
    assert counts(grade({}, assignment=assignment_with("line"))) == (0, 3)

    back = grade({})
    assert (counts(back), back.students) == ((0, 3), first.students)
    assert (page_of(out), (out / "index.html").read_text()) == (page, report)
    assert counts(grade({}, assignment=assignment_with("line"))) == (0, 3)


@pytest.mark.slow
def test_a_search_that_fails_costs_no_grade_and_is_tried_again(
    grade, out, assignment_with, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr("judge.feedback.repair.step.find_repair", lambda *_: 1 / 0)
        results = grade({"a": SUBTRACTS, "b": RIGHT}, assignment=assignment_with("line"))
    assert grades_in(out) == {"a": "25", "b": "100"} and not results.has_judge_errors
    assert "repair failed on 1 of the files" in results.warnings[0]

    again = grade({}, assignment=assignment_with("line"))
    assert (counts(again), again.warnings) == ((1, 1), ()) and WHERE in page_of(out)


def test_a_cluster_that_fails_in_a_search_displaces_no_grade(
    grade, out, assignment_with, monkeypatch
):
    grade({"a": SUBTRACTS, "b": RIGHT})
    lost = Judged(verdict=judge.Verdict.JUDGE_ERROR, message="The cluster failed.")
    monkeypatch.setattr(Grader, "judge", lambda *_: lost)
    results = grade({}, assignment=assignment_with("line"))
    assert grades_in(out) == {"a": "25", "b": "100"} and "repair failed" in results.warnings[0]


@pytest.mark.slow
def test_a_folder_of_the_first_format_keeps_its_results(grade, out, assignment_with):
    grade({"a": SUBTRACTS, "b": RIGHT})
    with contextlib.closing(sqlite3.connect(out / "state.sqlite3")) as database:
        database.executescript("DROP TABLE inputs; DROP TABLE marks; PRAGMA user_version = 1")
    assert counts(grade({}, assignment=assignment_with("line"))) == (1, 1)


@pytest.mark.parametrize(("level", "keeps_it"), [("line", False), ("full", True)])
def test_a_diagnosis_that_the_repair_refutes_goes_only_with_the_line(level, keeps_it):
    judged = Judged(
        verdict=judge.Verdict.WRONG_ANSWER,
        message="hidden",
        feedback=Feedback(diagnosis=Diagnosis("skips-one", "It skips one.")),
        repair=Repair((4,), "", "--- a\n+++ a\n@@ -4 +4 @@\n-old\n+secret\n"),
        diagnosis_refuted=True,
    )
    told = as_told(at_level(judged, Submission("a.py", SUBTRACTS), level), level)
    assert bool(told.feedback.diagnosis) == keeps_it != bool(told.feedback.lines)
    assert "secret" not in repr(told) and "hidden" not in repr(told)


@pytest.mark.slow
def test_gradescope_gives_the_line_and_logs_the_patch(tmp_path, toy, assignment_with):
    container = Container(tmp_path / "grader", assignment=assignment_with("line"), problem_set=toy)

    told = json.dumps(results := container.grade(SUBTRACTS))

    assert f"{WHERE}\n  line 4: found -= each" in results["tests"][0]["output"]
    assert MENDED not in told and MENDED in container.log and results["score"] == 25
    assert not numbers_in(told) & generated_numbers(toy, container.export.seed)
