"""Lateness from each source, and what it costs."""

import pytest

from tests.intake.downloads import LARGEST, TOTAL

TERMS = """\
zone: Europe/Paris
due: 2027-03-01 23:59
late_penalty: {percent_per_day: 10, at_most_percent: 35, grace_minutes: 15}
"""
EXTENSION = "extensions: {1001: 2027-03-03}\n"
ON_TIME, LATE, PLAIN = "a_1001_7001_x.py", "a_LATE_1001_7001_x.py", "1001.py"


def at(stamp):
    return f"HW_1001_attempt_2027-{stamp}_x.py"


@pytest.mark.parametrize(
    ("name", "column", "extension", "late", "total"),
    [
        (PLAIN, None, "", "unknown", 100),
        ("A_1001_assignsubmission_file/x.py", None, "", "unknown", 100),
        (ON_TIME, None, "", "no", 100),
        (LATE, None, "", "yes", 90),
        (LATE, None, EXTENSION, "unknown", 100),
        (at("03-01-23-59-59"), None, "", "no", 100),
        (at("03-02-00-14-59"), None, "", "no", 100),
        (at("03-02-00-15-00"), None, "", "yes", 90),
        (at("03-02-23-59-59"), None, "", "yes", 90),
        (at("03-03-00-00-00"), None, "", "yes", 80),
        (at("04-01-00-00-00"), None, "", "yes", 65),
        (at("03-03-23-00-00"), None, EXTENSION, "no", 100),
        (at("03-04-01-00-00"), None, EXTENSION, "yes", 90),
        (PLAIN, ("Late", "Yes"), "", "yes", 90),
        (PLAIN, ("Late", ""), "", "unknown", 100),
        (PLAIN, ("Days late", "1,5"), "", "yes", 80),
        (PLAIN, ("Days late", "3"), EXTENSION, "yes", 90),
        (PLAIN, ("Days late", "2"), EXTENSION, "no", 100),
        (PLAIN, ("Submitted", "2027-03-01 23:30 UTC"), "", "yes", 90),
        (PLAIN, ("Submitted", "2027-03-02"), "", "no", 100),
        (PLAIN, ("Submitted;Late", "2027-03-09;no"), "", "no", 100),
        (LATE, ("Late", "no"), "", "no", 100),
        (LATE, ("Days late", "3"), "", "yes", 70),
        (at("03-09-00-00-00"), ("Days late", "1"), "", "yes", 90),
    ],
)
def test_lateness_and_its_cost(mark, name, column, extension, late, total):
    roster = "ID;{}\n1001;{}\n".format(*column) if column else None
    result = mark({name: TOTAL}, TERMS + extension, roster)[0]["1001"]
    assert (result.late, result.total) == (late, total)


@pytest.mark.parametrize(
    ("due", "stamp", "total"),
    [
        ("2027-03-27 12:00", "03-28-12-30-00", 90),
        ("2027-10-30 12:00", "10-31-11-30-00", 80),
        ("2027-03-01 23:59", "03-01-23-59-30", 100),
        ("2027-03-01 17:00", "03-01-17-00-01", 90),
    ],
)
def test_a_day_is_24_hours_whatever_the_clocks_do(mark, due, stamp, total):
    terms = f"zone: Europe/Paris\ndue: {due}\nlate_penalty: {{percent_per_day: 10}}\n"
    assert mark({at(stamp): TOTAL}, terms)[0]["1001"].total == total


def test_an_extension_over_a_clock_change_grants_no_extra_day(mark):
    terms = TERMS.replace("03-01", "10-30") + "extensions: {1001: 2027-11-01}\n"
    assert mark({PLAIN: TOTAL}, terms, "ID,Days late\n1001,3\n")[0]["1001"].total == 90


def test_without_terms_lateness_costs_nothing(mark):
    flagged, stamped = (mark({name: TOTAL})[0]["1001"] for name in (LATE, at("03-09-00-00-00")))
    assert [(each.late, each.total) for each in (flagged, stamped)] == [
        ("yes", 100),
        ("unknown", 100),
    ]


def test_each_problem_is_as_late_as_its_own_file(mark):
    files = {at("03-01-10-00-00"): TOTAL, at("03-02-10-00-00"): LARGEST}
    result = mark(files, TERMS, problems=("total", "largest"))[0]["1001"]
    assert ([each.points for each in result.work], result.late) == ([100, 90], "yes")


def test_a_flag_that_a_second_download_withdraws_costs_nothing(mark):
    files = {f"first/{LATE}": TOTAL, f"second/{ON_TIME}": TOTAL, "second/b_1002_7002_x.py": TOTAL}
    assert mark(files, TERMS)[0]["1001"].total == 100
