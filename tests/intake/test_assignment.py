"""The assignment file, and the times in it."""

from datetime import UTC
from pathlib import Path

import pytest

from judge import InputError
from judge.classroom.intake.assignment import load_assignment
from judge.storage.cache import Cache

PARIS = "zone: Europe/Paris\n"
OVERRIDE = "  - {student: a, problem: total, points: 5}\n"


@pytest.mark.parametrize(
    ("due", "in_utc"),
    [
        ("2027-03-01 17:00", "03-01 16:00:00"),
        ("2027-07-01 17:00", "07-01 15:00:00"),
        ("2027-03-01", "03-01 22:59:59"),
        ("2027-03-01 23:59", "03-01 22:59:59"),
        ("2027-03-01 24:00", "03-01 23:00:00"),
        ("01.03.2027 17:00", "03-01 16:00:00"),
        ("2027/3/1 9:05", "03-01 08:05:00"),
        ("2027-03-01 12:30 AM", "02-28 23:30:00"),
        ("Monday, 1 March 2027, 12:30 PM", "03-01 11:30:00"),
        ("Mar 1, 2027 at 5:00pm", "03-01 16:00:00"),
        ("2027-03-01T17:00:05.250Z", "03-01 17:00:05"),
        ("2027-03-01 17:00 -03:30", "03-01 20:30:00"),
        ("2027-03-01 17:00 UTC", "03-01 17:00:00"),
        ("2027-03-01 17:00 UTC+2", "03-01 15:00:00"),
        ("2027-03-01 17:00 GMT -2", "03-01 19:00:00"),
        ("13/03/2027 17:00", "03-13 16:00:00"),
        ("03/13/2027 17:00", "03-13 16:00:00"),
        ("3/3/2027 17:00", "03-03 16:00:00"),
        ("Thurs 4 Febr 2027 17:00", "02-04 16:00:00"),
        ("March 1st, 2027, 5 p.m.", "03-01 16:00:00"),
        # The clocks show this twice, and never; the later reading counts.
        ("2027-10-31 02:30", "10-31 01:30:00"),
        ("2027-03-28 02:30", "03-28 01:30:00"),
    ],
)
def test_a_due_time_is_read_in_its_zone(assignment, due, in_utc):
    moment = assignment(f"{PARIS}due: {due}\n").due
    assert moment.astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S") == f"2027-{in_utc}"


@pytest.mark.parametrize(
    "due",
    [
        *("5", "2027", "20270301", "46082.5", "17:00", "Monday", "nan", "9" * 5000),
        *("March 1", "March 2027", "Monday March 2027", "13/3/27", "2027-13-01", "3.13.2027"),
        *("2027-03-01 17", "2027-03-01 -05:00", "2027-03-01 9:00 17:00", "2027-03-01 24:30"),
        *("2027-03-01 17:00 CET", "2027-03-01 17:00 +01:75", "2027-03-01 24:00 PM"),
    ],
    ids=lambda due: due[:30],
)
def test_no_part_of_a_time_is_guessed(assignment, due):
    with pytest.raises(InputError, match=r"line 4: .* is not a time"):
        assignment(f"{PARIS}due: {due}\n")


@pytest.mark.parametrize(
    ("terms", "line", "cause"),
    [
        ("due: 2027-03-01 23:59", 3, "has no zone"),
        (PARIS + "due: 01/03/2027", 4, "could be in January or in March"),
        (PARIS + "due: 2027-02-30", 4, "is not a time"),
        (PARIS + "due: 2027-03-01 13:00 PM", 4, "is not a time"),
        (PARIS + "due: 2027-03-01 17:00 EST", 4, "is not a time"),
        (PARIS + "due: 0027-03-01", 4, "is not a time"),
        ("zone: Europe/Pariss", 3, "Did you mean `Europe/Paris`"),
        ("zone: Europe", 3, "not a time zone"),
        ("zone: ../passwd", 3, "not a time zone"),
        ("late_penalty: {percent_per_day: 110}", 3, "at most 100"),
        ("late_penalty: {percent_per_day: 10%}", 3, "but has `10%`"),
        ("late_penality: {}", 3, "Did you mean `late_penalty`"),
        ("feedback: all", 3, "not a choice"),
        (PARIS + "extensions:\n  a: 2027-03-02\n  b: soon", 6, "is not a time"),
        (PARIS + "due: 2027-03-01\nextensions:\n  a: 2026-03-05", 6, "ends before `due`"),
        ("overrides: [{student: a, problem: total}]", 3, "needs `points`, or the `file`"),
        ("overrides:\n" + OVERRIDE * 2, 5, "already has an override"),
        ("overrides:\n" + OVERRIDE.replace("total", "quick-sum"), 4, "not in this assignment"),
        ("overrides:\n" + OVERRIDE.replace("5", "-5"), 4, "at least 0"),
    ],
)
def test_a_fault_is_named_with_its_line(assignment, terms, line, cause):
    with pytest.raises(InputError, match=rf"assignment\.yaml, line {line}: .*{cause}"):
        assignment(terms)


@pytest.mark.parametrize(
    ("problems", "cause"),
    [(["totl"], "Did you mean `total`"), (["total", "Total"], "named twice"), ([], "is empty")],
)
def test_problems_are_checked(assignment, problems, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        assignment(problems=problems)


def test_a_set_is_found_from_the_files_own_folder(problem_set, new_path):
    path = new_path("hw.yaml", "format: 1\nset: ours\nproblems: [{id: total, points: 7.5}]\n")
    (path.parent / "ours").symlink_to(problem_set)
    assert load_assignment(path, (), None, Cache()).points == {"total": 7.5}


def test_problems_without_a_file_are_worth_100_each(problem_set):
    terms = load_assignment(None, ["total", "largest"], problem_set, Cache())
    assert terms.points == {"total": 100, "largest": 100}


@pytest.mark.parametrize(("file", "problems"), [(None, ()), (Path("hw.yaml"), ["total"])])
def test_a_file_or_problems_are_given_but_not_both(file, problems):
    with pytest.raises(InputError, match="Give either"):
        load_assignment(file, problems, None, Cache())
