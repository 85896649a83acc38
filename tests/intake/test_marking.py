"""Points, zeros and blanks."""

import pytest

from judge.classroom.marking.points import rounded
from tests.intake.downloads import HELPER, TOTAL

BOTH = ("total", "largest")


def totals(results):
    return {student: each.total for student, each in results.items()}


@pytest.mark.parametrize(("points", "shown"), [(2.675, 2.68), (0.125, 0.13), (100 / 3, 33.33)])
def test_halves_round_up(points, shown):
    assert rounded(points) == shown


def test_the_total_is_the_sum_of_the_points_shown(mark):
    source = TOTAL + TOTAL.replace("total", "largest")
    result = mark({"a.py": source}, problems=BOTH, score=1 / 3)[0]["a"]
    assert ([each.points for each in result.work], result.total) == ([33.33, 33.33], 66.66)


@pytest.mark.parametrize(
    ("other", "points"),
    [
        ({}, [100, 0]),
        ({"a/README.md": "", "a/data/": ""}, [100, 0]),
        ({"a/second.py": HELPER}, [100, None]),
        ({"a/second.docx": "PK"}, [100, None]),
        ({"a/second.py": TOTAL + "#"}, [None, None]),
    ],
)
def test_a_zero_is_given_only_where_no_file_could_be_the_answer(mark, other, points):
    result = mark({"a/x.py": TOTAL, "b/x.py": TOTAL, **other}, problems=BOTH)[0]["a"]
    assert [each.points for each in result.work] == points
    assert result.total == (None if None in points else 100)


def test_a_fault_of_the_judge_is_blank_and_flagged(mark):
    result = mark({"a.py": TOTAL}, score=0, verdict="judge_error")[0]["a"]
    assert (result.total, result.notes) == (None, ("total: judge error, so not graded",))


def test_a_roster_adds_names_and_the_missing(mark):
    files = {f"hw3-{name}/x.py": TOTAL for name in ("a", "b", "typo")}
    results, warnings = mark(files, roster="Username,Name\nA,Student A\nb,Student B\nc,Student C\n")
    assert {key: (each.name, each.total, each.notes) for key, each in results.items()} == {
        "hw3-a": ("Student A", 100, ()),
        "hw3-b": ("Student B", 100, ()),
        "hw3-typo": ("", 100, ("not on the roster",)),
        "c": ("Student C", 0, ("missing",)),
    }
    assert ["hw3-typo" in warning for warning in warnings] == [True]


def test_a_roster_with_another_kind_of_id_gives_no_zeros(mark):
    results, warnings = mark({"a.py": TOTAL}, roster="ID\n1001\n")
    assert totals(results) == {"a": 100, "1001": None}
    assert "ids like 1001, and needs them like a" in warnings[0]


def test_work_that_two_rows_could_mean_goes_to_neither(mark):
    results, _ = mark({"7.py": TOTAL, "8.py": TOTAL}, roster="ID,Name\n07,A\n007,B\n8,C\n")
    assert (results["7"].name, results["7"].notes) == ("", ("not on the roster",))


def test_an_override_replaces_points_penalty_blank_and_zero(mark):
    files = {"a_LATE_1001_7001_x.py": TOTAL, "b_1002_text.html": ""}
    overrides = [f"{{student: {key}, problem: total, points: 50}}" for key in (1001, 1002, 1003)]
    terms = f"late_penalty: {{percent_per_day: 10}}\noverrides: [{', '.join(overrides)}]\n"
    results, warnings = mark(files, terms, "ID\n1001\n1002\n1003\n")
    assert (totals(results), warnings) == ({"1001": 50, "1002": 50, "1003": 50}, [])


@pytest.mark.parametrize(
    ("terms", "warning"),
    [
        ("overrides: [{student: z, problem: total, points: 5}]", "override for z was not used"),
        ("zone: UTC\nextensions: {z: 2027-03-01}", "extension for z was not used"),
        ("overrides: [{student: a, problem: total, points: 500}]", "which is out of 100"),
    ],
)
def test_a_doubtful_exception_is_warned_of(mark, terms, warning):
    assert [warning in each for each in mark({"a.py": TOTAL}, terms)[1]] == [True]


def test_feedback_files_have_safe_and_distinct_names(mark):
    keys = ["a", "A", "con", "a:b", "a?b", "-x", "x" * 90 + "1", "x" * 90 + "2"]
    results, _ = mark({f"{key}/x.py": TOTAL for key in keys})
    names = {each.feedback_file.removeprefix("feedback/").lower() for each in results.values()}
    assert len(names) == len(keys)
    assert not [name for name in names if set(name) & set(":?/") or name.startswith(("-", "con."))]
