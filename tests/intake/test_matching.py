"""Which of a student's files counts for which problem."""

import json

import pytest

from tests.intake.downloads import HELPER, LARGEST, TOTAL, fates, reasons, signed, sources, zipped

OLD, NEW = signed(TOTAL, "old"), signed(TOTAL, "new")
ONE = ("total",)
NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": [TOTAL]}], "nbformat": 4})


def attempt(day, name):
    return f"HW_a_attempt_2027-03-0{day}-10-00-00_{name}"


@pytest.fixture
def take_one(take_zip):
    """Takes in one student's folder, and gives their hand-in."""

    def take(files, **options):
        class_files = {f"a/{name}": content for name, content in files.items()}
        return take_zip({**class_files, "b/x.py": TOTAL}, **options).handins[0]

    return take


def chosen(handin):
    return {problem: each.path.removeprefix("a/") for problem, each in handin.chosen.items()}


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("hw.py", TOTAL),
        ("largest.py", TOTAL),
        ("HW.PY", TOTAL.encode("utf-16")),
        ("hw.py.txt", TOTAL),
        ("test_hw.py", TOTAL),
        ("hw.py", "class Solution:\n    def addUp(self, numbers):\n        return 0\n"),
        ("hw.ipynb", NOTEBOOK),
        ("My Total (1).py", HELPER),
        ("total.py", ""),
        ("total/main.py", HELPER),
        ("hw.py", TOTAL.replace("total", "Total")),
    ],
)
def test_a_file_is_matched_by_function_then_by_name(take_one, name, source):
    assert chosen(take_one({name: source})) == {"total": name}


@pytest.mark.parametrize(
    "name",
    [
        *("hw.ipynb.json", "HW.IPYNB.TXT", "hw.ipynb (1).json", "hw (1).ipynb.json"),
        *("hw.ipynb-2.txt", "hw.ipynb.json.txt", "hw.ipynb(1)", "hw.json", "hw_ipynb.txt"),
    ],
)
def test_a_notebook_is_read_whatever_a_browser_named_it(take_one, name):
    handin = take_one({name: NOTEBOOK, "data.json": '{"cells": []}'})
    assert handin.chosen["total"].submission.source.strip() == TOTAL.strip()
    assert [each.path for each in handin.to_look_at] == ["a/data.json"]


def test_each_question_of_a_quiz_has_its_own_latest_file(take_zip):
    files = {"a1001_question_55_7001_x.py": TOTAL, "a1001_question_56_7002_x.py": HELPER}
    assert sources(take_zip(files)) == {"1001": {"total": TOTAL}}


def test_one_file_may_answer_several_problems(take_one):
    assert chosen(take_one({"hw.py": TOTAL + LARGEST})) == {"total": "hw.py", "largest": "hw.py"}


def test_names_decide_between_problems_that_share_a_function(take_one):
    problems = ("total", "quick-sum", "largest")
    handin = take_one({"quick_sum.py": OLD + LARGEST}, problems=problems)
    assert chosen(handin) == {"quick-sum": "quick_sum.py", "largest": "quick_sum.py"}
    handin = take_one({"hw.py": TOTAL}, problems=problems)
    assert not handin.chosen
    assert handin.to_look_at[0].reason == "It could be for total or quick-sum."


@pytest.mark.parametrize("second", ["total-1.py", "total (2).py", "final/total.py"])
def test_two_different_answers_are_reported_and_neither_is_graded(take_one, second):
    handin = take_one({"total.py": OLD, second: NEW, "largest.py": LARGEST})
    assert chosen(handin) == {"largest": "largest.py"}
    assert sorted(handin.ambiguous["total"]) == sorted(["a/total.py", f"a/{second}"])
    assert len(handin.to_look_at) == 2


def test_equal_copies_are_no_ambiguity(take_one):
    handin = take_one({"x.py": TOTAL, "y.py": TOTAL.replace("\n", "\r\n")})
    assert [each.fate for each in handin.fates] == ["graded", "superseded"]


def test_a_function_outranks_a_name_and_tests_are_debris(take_one):
    handin = take_one({"hw.py": TOTAL, "total.py": HELPER, "test_largest.py": HELPER})
    assert chosen(handin) == {"total": "hw.py"}
    assert [each.fate for each in handin.fates] == ["graded", "debris", "needs_a_look"]


@pytest.mark.parametrize(
    ("files", "is_graded"),
    [
        ({"hw.py": HELPER}, True),
        ({"hw.py": HELPER, "README.md": ""}, True),
        ({"hw.py": LARGEST}, False),
        ({"hw.py": HELPER, "other.py": signed(HELPER, 2)}, False),
        ({"hw.py": HELPER, "solution.txt": TOTAL}, False),
    ],
)
def test_with_one_problem_only_a_lone_file_is_taken_for_it(take_one, files, is_graded):
    handin = take_one(files, problems=ONE)
    assert (bool(handin.chosen), bool(handin.to_look_at)) == (is_graded, not is_graded)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("a_1001_7001_hw.py", "a_1001_7002_hw-1.py"),
        ("a_1001_999_hw-9.py", "a_1001_1000_hw-10.py"),
        ("a_1001_7001_hw-1.py", "a_1001_7002_hw.py"),
        ("a_1001_7001_hw.py", "a_LATE_1001_7002_final.py"),
        ("a_LATE_1001_7001_hw.py", "a_1001_7002_hw-1.py"),
        (attempt(1, "z.py"), attempt(2, "a.py")),
        ("a_1001_7001_hw.ipynb.txt", "a_1001_7002_hw.ipynb-1.json"),
        ("a1001_question_55_7001_z.py", "a1001_question_55_7002_a.py"),
    ],
)
def test_the_latest_attempt_counts(take, old, new):
    intake = take({old: OLD, new: NEW})
    assert list(sources(intake).values()) == [{"total": NEW}]
    assert fates(intake) == {old: "superseded", new: "graded"}


@pytest.mark.parametrize(
    ("old", "new"),
    [("a_1001_7001_hw.py", "a_1001_7002_hw-1.py"), (attempt(1, "hw.py"), attempt(2, "hw.py"))],
)
def test_a_later_attempt_replaces_only_what_it_answers(take_zip, old, new):
    intake = take_zip({old: OLD + LARGEST, new: NEW})
    assert list(sources(intake).values()) == [{"total": NEW, "largest": OLD + LARGEST}]


def test_a_resubmitted_zip_replaces_the_first(take_zip):
    first, second = zipped({"v1/a.py": OLD}), zipped({"v2/b.py": NEW})
    intake = take_zip({"a_1001_7001_hw.zip": first, "a_1001_7002_hw-1.zip": second})
    assert sources(intake) == {"1001": {"total": NEW}}


def test_numbers_inside_one_upload_say_nothing_of_time(take_zip):
    intake = take_zip({"a_1001_7001_hw.zip": zipped({"try-1.py": OLD, "try-2.py": NEW})})
    assert sources(intake) == {"1001": {}}


@pytest.mark.parametrize(
    "files",
    [
        {attempt(1, "hw.py"): TOTAL, attempt(2, "hw.zip"): b"PK damaged"},
        {attempt(1, "hw.py"): TOTAL, attempt(2, "notes.py"): HELPER},
        {"a_1001_7001_part-1.py": TOTAL, "a_1001_7002_part-2.py": HELPER},
    ],
)
def test_later_code_that_cannot_be_placed_leaves_the_choice_open(take_zip, files):
    intake = take_zip(files, problems=ONE)
    assert list(intake.handins[0].ambiguous) == ["total"]
    assert set(reasons(intake)) == set(files)


def test_a_later_report_does_not_displace_code(take_zip):
    intake = take_zip({attempt(1, "hw.py"): TOTAL, attempt(2, "report.pdf"): b"%PDF-1"})
    assert sources(intake) == {"a": {"total": TOTAL}}
    assert list(reasons(intake)) == [attempt(2, "report.pdf")]


def test_an_earlier_unplaced_file_needs_a_look_while_a_problem_is_unanswered(take_zip):
    files = {attempt(1, "hw.py"): HELPER, attempt(2, "hw.py"): TOTAL}
    assert fates(take_zip(files))[attempt(1, "hw.py")] == "needs_a_look"
    assert fates(take_zip(files, problems=ONE))[attempt(1, "hw.py")] == "superseded"
