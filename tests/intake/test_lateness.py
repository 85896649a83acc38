"""Lateness from each source, and what it costs."""

import pytest

from tests.intake.downloads import LARGEST, TOTAL, signed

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


OTHER = signed(TOTAL, "other")
AGAIN = "a_LATE_1001_7003_x-1.py"


@pytest.mark.parametrize(
    ("files", "roster", "total"),
    [
        ({ON_TIME: TOTAL, AGAIN: TOTAL}, None, 100),
        ({ON_TIME: TOTAL, "a_LATE_1001_7003_final.py": TOTAL.replace("\n", "\r\n")}, None, 100),
        ({ON_TIME: TOTAL, "a_LATE_1001_7002_x.py": OTHER, AGAIN: TOTAL}, None, 100),
        ({ON_TIME: TOTAL, AGAIN: TOTAL}, "ID,Days late\n1001,3\n", 100),
        ({ON_TIME: TOTAL, AGAIN: OTHER}, None, 90),
        ({LATE: TOTAL, AGAIN: TOTAL}, "ID,Days late\n1001,3\n", 70),
        ({at("03-01-10-00-00"): TOTAL, at("03-04-10-00-00"): TOTAL}, None, 100),
        ({at("03-02-10-00-00"): TOTAL, at("03-04-10-00-00"): TOTAL}, None, 90),
    ],
)
def test_code_is_as_late_as_its_first_copy(mark, files, roster, total):
    result = mark(files, TERMS, roster)[0]["1001"]
    assert (result.total, result.late) == (total, "no" if total == 100 else "yes")
    assert len(result.notes) == 1


MOODLE = "A_1001_assignsubmission_file/x.py"
ZONE, DUE, PENALTY = (f"{line}\n" for line in TERMS.splitlines())
MARCH_3 = "Wednesday, 3 March 2027, 5:00 AM"


def worksheet(status, time, due="-"):
    return (
        "Identifier,Full name,Status,Grade,Due date,Last modified (submission)\n"
        f'Participant 1001,A,"Submitted for grading{status}",,"{due}","{time}"\n'
        "Participant 1002,B,No submission - Assignment is overdue by: 9 days,,-,-\n"
        "Participant 1003,C,No submission,,-,-\n"
    )


@pytest.mark.parametrize(
    ("roster", "terms", "total"),
    [
        (worksheet(" - 1 day 5 hours late", MARCH_3), TERMS, 80),
        (worksheet(" - 1 day 5 hours late - Graded", MARCH_3), PENALTY, 80),
        (worksheet(" - 1 day 5 hours late", MARCH_3), ZONE + PENALTY, 80),
        (worksheet(" - 1 day 5 hours late", "mercredi 3 mars 2027, 05:00"), TERMS, 80),
        (worksheet(" - 1 day 5 hours late", MARCH_3), TERMS + EXTENSION, 100),
        (worksheet(" - 1 day late", "Wednesday, 3 March 2027, 12:20 AM"), TERMS, 80),
        (worksheet(" - 5 mins 3 secs late", "-"), PENALTY, 100),
        (worksheet(" - 2 hours late", "-"), PENALTY, 90),
        (worksheet("", "Monday, 1 March 2027, 9:00 AM"), TERMS, 100),
        (worksheet("", "Monday, 1 March 2027, 9:00 AM"), PENALTY, 100),
        (worksheet("", MARCH_3), TERMS, 80),
        (worksheet(f" - Extension granted until: {MARCH_3} - Graded", MARCH_3), TERMS, 100),
        (worksheet("", MARCH_3, due="Thursday, 4 March 2027, 5:00 PM"), TERMS, 100),
    ],
    ids=lambda each: "",
)
def test_a_moodle_worksheet_says_how_late(mark, roster, terms, total):
    results, warnings = mark({MOODLE: TOTAL}, terms, roster)
    assert (results["1001"].total, results["1002"].total, warnings) == (total, 0, [])


def test_a_worksheet_in_another_zone_is_warned_of(mark):
    roster = worksheet(" - 3 hours late", "Monday, 1 March 2027, 9:00 PM")
    results, (warning,) = mark({MOODLE: TOTAL}, TERMS, roster)
    assert results["1001"].total == 100 and "For 1001, Moodle's status" in warning


@pytest.mark.parametrize(
    ("name", "terms", "roster", "is_warned"),
    [
        (MOODLE, TERMS, None, True),
        (PLAIN, TERMS, "ID,Name\n1001,A\n", True),
        ("a1001_question_55_7001_x.py", TERMS, None, True),
        (at("03-09-00-00-00"), PENALTY, None, True),
        (PLAIN, ZONE + PENALTY, "ID,Submitted\n1001,2027-03-09\n", True),
        (PLAIN, ZONE + DUE, None, False),
        (ON_TIME, TERMS, None, False),
    ],
)
def test_a_penalty_that_can_apply_to_nobody_is_warned_of(mark, name, terms, roster, is_warned):
    warnings = mark({name: TOTAL}, terms, roster)[1]
    assert ["applies to nobody" in each for each in warnings] == [True] * is_warned
