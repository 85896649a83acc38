"""A download in no known layout, whose names repeat students."""

import pytest

from judge.classroom.intake.repeats import repeat_warnings
from tests.intake.downloads import TOTAL

BRIGHTSPACE = [
    "1001-555 - Student A - Sep 24, 2024 926 PM - hw",
    "1001-555 - Student A - Sep 25, 2024 1003 AM - second try",
    "1002-555 - Student B - Sep 24, 2024 927 PM - hw",
]


@pytest.mark.parametrize(
    "keys",
    [
        BRIGHTSPACE,
        ["ann", "ann (1)", "bo"],
        ["ann", "ann-1", "bo"],
        ["ann_1", "ann_2", "bo_1"],
        ["Ann_FINAL", "ann_v2", "bo"],
        ["ann_attempt1", "ann_attempt2"],
        ["ann_2027-03-01T10-00-00", "ann_2027-03-02T09-30-00", "bo_2027-03-01T10-00-00"],
        ["20270301_1000_ann", "20270302_0930_ann", "20270301_1000_bo"],
        ["ann_largest", "ann_total", "bo_total"],
        ["s10001_main", "s10001_other", "s10002_main"],
        ["hw - Student A", "mine - Student A", "hw - Student B"],
    ],
    ids=lambda keys: keys[1],
)
def test_repeats_are_named(keys):
    (warning,) = repeat_warnings(keys, ["total", "largest"])
    assert f"student: {keys[0]}, {keys[1]}. In all, 2 names" in warning


@pytest.mark.parametrize(
    "keys",
    [
        ["smith_ann", "smith_bo", "lee_ann"],
        ["team-1", "team-2", "team-3"],
        [f"student_{number}" for number in range(1, 40)],
        ["1001", "1002", "s1", "s2", "q1", "q2"],
        ["cs1010_hw3_ann", "cs1010_hw3_bo"],
        ["ann_2027-03-01", "bo_2027-03-01"],
        ["total-ann", "total-bo", "largest-cy"],
        ["Homework Three - Student A", "Homework Three - Student B"],
        [BRIGHTSPACE[0], BRIGHTSPACE[2]],
    ],
    ids=lambda keys: keys[0],
)
def test_different_students_are_not(keys):
    assert repeat_warnings(keys, ["total", "largest"]) == []


def test_naming_the_layout_ends_the_warning(take_zip):
    files = {f"{key}.py": TOTAL for key in ("ann", "ann (1)", "bo")}
    assert [len(take_zip(files, layout=each).warnings) for each in (None, "plain")] == [1, 0]
