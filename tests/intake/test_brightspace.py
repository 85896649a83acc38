"""A Brightspace download, and its way through the roster to the grade import."""

from datetime import datetime

import pytest

from judge import InputError
from judge.classroom.exports.gradebook import Gradebook
from judge.classroom.intake.download import take_in
from judge.classroom.intake.enrolment import enrol, people_of
from judge.classroom.intake.identity import Directory
from judge.classroom.intake.roster import read_roster
from judge.classroom.marking.points import Marking
from judge.classroom.records import Judged
from judge.grading.results import Verdict
from tests.intake.downloads import LARGEST, TOTAL, fates, signed, sources, zipped
from tests.intake.test_workbooks import workbook

WHEN = "Sep 24, 2024 926 PM"
ITEM = "Homework 3 Points Grade <Numeric MaxPoints:100 Weight:10 Category:Weekly work>"
TERMS = "due: 2024-09-24\nzone: America/Toronto\nlate_penalty: {percent_per_day: 10}\n"


def work(*people):
    """Each is a user id and what the download calls the student, and perhaps a time."""
    return {
        f"{key}-555 - {who} - {(*when, WHEN)[0]} - total.py": TOTAL for key, who, *when in people
    }


def export(*rows, header=f"OrgDefinedId,Last Name,First Name,{ITEM}"):
    return "".join([f"{header},End-of-Line Indicator\r\n", *(f"{row},#\r\n" for row in rows)])


@pytest.fixture
def course(assignment, new_path):
    """Totals by key, the upload, and the warnings, as if every file were right."""

    def graded(files, book, roster=None, terms="", column=None):
        rules = assignment(terms, ["total"])
        gradebook = Gradebook(new_path("export.csv", book), "Homework 3", column)
        intake = take_in(new_path("class.zip", zipped(files)), rules, new_path("out"), None)
        known = Directory(each.student for each in intake.handins).find
        members = read_roster(new_path("roster.csv", roster), rules.zone, known) if roster else []
        members = enrol(members, intake, intake.warnings.append)
        right = Judged(verdict=Verdict.ACCEPTED, score=1.0, message="")
        marking = Marking(rules, intake.handins, members)
        findings = {"total": {each.student: right for each in intake.handins}}
        students = marking.results(findings, {"total": {}})
        upload, warnings = gradebook.filled(students, 100, people_of(members, intake))
        totals = {each.student: each.total for each in students}
        return totals, upload.decode(), [*intake.warnings, *marking.warnings, *warnings]

    return graded


@pytest.mark.parametrize("joint", [" - ", "/"], ids=["flat", "folders"])
@pytest.mark.parametrize("wrapper", ["", "Homework 3 Download Sep 26, 2024 800 AM/"])
def test_the_last_attempt_counts_for_each_problem(take, joint, wrapper):
    files = {
        f"71-555 - Student A - Sep 9, 2024 1003 AM{joint}a - b.py": signed(TOTAL, "old"),
        f"71-555 - Student A - Sep 9, 2024 1003 AM{joint}big.py": LARGEST,
        f"71-555 - Student A - Oct 1, 2024 926 AM{joint}hw_12_345_new.py": TOTAL,
        f"72-555 - Student B - {WHEN}{joint}mine.zip": zipped({"x/total.py": TOTAL}),
        f"72-555 - Student B - {WHEN}{joint}index.html": "",
        "index.html": "<html>",
    }
    intake = take({wrapper + name: content for name, content in files.items()})
    assert (intake.layout, intake.warnings) == ("brightspace", [])
    assert sources(intake) == {"71": {"total": TOTAL, "largest": LARGEST}, "72": {"total": TOTAL}}
    assert fates(intake)[f"{wrapper}index.html"] == "debris"
    assert fates(intake)[f"{wrapper}72-555 - Student B - {WHEN}{joint}index.html"] == "needs_a_look"


@pytest.mark.parametrize(
    ("when", "hour", "minute"),
    [
        ("Sep 24, 2024 1205 AM", 0, 5),
        ("Sep 24, 2024 0926\u202fPM", 21, 26),
        ("Sep 24, 2024 9_26 PM", 21, 26),
        ("Sept. 24, 2024 926 p.m.", 21, 26),
        ("24 September, 2024 926 PM", 21, 26),
        ("24 September 2024 2024", 20, 24),
        ("24 sept. 2024 21 h 26", 21, 26),
        ("2024-09-24 926", 9, 26),
    ],
)
def test_the_time_is_read_from_the_name(take_zip, when, hour, minute):
    (handin,) = take_zip(work((71, "Student A", when))).handins
    assert handin.chosen["total"].owner.submitted == datetime(2024, 9, 24, hour, minute)


def test_an_unreadable_time_picks_no_attempt(take_zip):
    intake = take_zip(
        {
            "71-555 - Student A - 30 september 2024 2126/total.py": signed(TOTAL, "old"),
            "71-555 - Student A - 1 oktober 2024 926/total.py": TOTAL,
        }
    )
    assert [*intake.handins[0].ambiguous] == ["total"]
    assert ["from 71 could not be read" in each for each in intake.warnings] == [True]


def test_one_id_under_two_names_is_reported(take_zip):
    (warning,) = take_zip(work((71, "Group 1 - Student A"), (71, "Group 1 - Student B"))).warnings
    assert "graded as one student's: 71." in warning


def test_a_folder_with_numbers_and_dashes_is_no_upload(take):
    files = {f"2024-25 - CS 101 - Fall 2024/{key}/total.py": TOTAL for key in "ab"}
    assert [*sources(take(files))] == ["a", "b"]


def test_lateness_comes_from_the_name_and_an_extension_from_any_id(course):
    late = "Sep 25, 2024 1200 AM"
    files = work((71, "A A", "Sep 24, 2024 1159 PM"), (72, "B B", late), (73, "C C", late))
    book = export("#1,A,A,", "#2,B,B,", "#3,C,C,")
    totals, _, warnings = course(files, book, book, TERMS + "extensions: {3: 2024-09-25}")
    assert (totals, warnings) == ({"71": 100, "72": 90, "73": 100}, [])


@pytest.mark.parametrize("is_also_roster", [False, True])
def test_only_the_grade_cells_change(course, is_also_roster):
    files = work((71, "Student OE-Two"), (72, "B Student"), (74, "Student D"))
    rows = (
        "#001,O'É Two,Student,{}",
        '#002,"Student",B,{}',
        "#003,C,Student,{}",
        "#4,D,Student,Exempt",
    )
    book = "\ufeff" + export(*rows)
    empty = book.format("", "", "")
    _, upload, warnings = course(files, empty, empty if is_also_roster else None)
    assert upload == book.format("100.00", "100.00", "0.00" if is_also_roster else "")
    assert ["marks 74 as excused" in each for each in warnings] == [True]


@pytest.mark.parametrize(
    "labels",
    [("N01 - Student A", "N02 - Student A"), ("N01 Student A", "N02 A"), ("ab A A", "cd A A")],
)
def test_an_id_before_the_name_tells_namesakes_apart(course, labels):
    files = work((71, labels[0]), (72, labels[1], "Sep 25, 2024 100 AM"))
    files = {name.replace(" - Sep", "- Sep"): source for name, source in files.items()}
    header = f"OrgDefinedId,Username,{ITEM}"
    _, upload, warnings = course(
        files, export("#N02,#cd,", "#N01,#ab,", header=header), None, TERMS
    )
    assert (upload, warnings) == (export("#N02,#cd,90.00", "#N01,#ab,100.00", header=header), [])


def test_a_namesake_with_another_number_is_not_taken(course):
    files = work((71, "N01 Student A"), (72, "N09 Student B"))
    _, upload, (warning,) = course(files, export("#N01,A,Student,", "#N02,B,Student,"))
    assert upload == export("#N01,A,Student,100.00", "#N02,B,Student,")
    assert "no one row for Student B (72)" in warning


def test_namesakes_are_left_blank_until_the_roster_says_who_is_who(course):
    files = work((71, "Student A"), (73, "Student C"))
    rows = "#1,A,Student,{}", "#2,A,Student,{}", "#3,C,Student,{}"
    book = export(*rows).format("", "", "")

    totals, upload, warnings = course(files, book, book)

    assert totals == {"1": None, "2": None, "71": 100, "73": 100}
    assert upload == export(*rows).format("", "", "100.00")
    assert "of Student A (71) fits no one row" in warnings[0]
    assert "Student A (1), Student A (2), whose grades are blank" in warnings[0]
    assert "no one row for Student A (71)" in warnings[1] and len(warnings) == 2

    roster = "OrgDefinedId,Name,Brightspace ID\n1,Student A,\n2,Student A,71\n3,Student C,\n"
    _, upload, warnings = course(files, book, roster)
    assert (upload, warnings) == (export(*rows).format("0.00", "100.00", "100.00"), [])


@pytest.mark.parametrize(("other", "is_doubted"), [("Student A", True), ("Student C", False)])
def test_an_id_that_gives_a_student_a_classmates_work_is_doubted(course, other, is_doubted):
    roster = f"OrgDefinedId,Name,Brightspace ID\n1,{other},\n2,Student B,71\n"
    book = export(f"#1,{other[-1]},Student,", "#2,B,Student,")
    _, _, warnings = course(work((71, "Student A")), book, roster)
    doubt = "gives Student B the work of Student A (71)"
    assert [doubt in each for each in warnings] == [True] * is_doubted


def test_two_students_of_one_name_do_not_share_a_row(course):
    book = export("#1,A,Student,")
    _, upload, (warning,) = course(work((71, "Student A"), (72, "Student A")), book)
    assert upload == book and "Student A (71), Student A (72)" in warning


@pytest.mark.parametrize("heading", ["OrgDefinedId", "ID"])
def test_a_student_number_is_not_taken_for_a_user_id(course, heading):
    roster = f"{heading},Name\n71,Student B\n5,Student A\n"
    rows = "#71,B,Student,{}", "#5,A,Student,{}"
    totals, upload, _ = course(work((71, "Student A")), export(*rows).format("", ""), roster)
    assert totals == {"71": 100, "#71": 0}
    assert upload == export(*rows).format("0.00", "100.00")


@pytest.mark.parametrize(
    ("files", "roster"),
    [
        (work((71, "Student A")), "Name,Username\nStudent A,ab\nStudent B,cd\n"),
        (work((71, "Nickname A")), "User ID,Username\n71,ab\n72,cd\n"),
        ({"hw-gh/total.py": TOTAL}, "GitHub username,Username\nhw-gh,ab\nother,cd\n"),
    ],
)
def test_the_roster_leads_to_an_export_without_names(course, files, roster):
    header = "Username,Homework 3 Points Grade"
    _, upload, warnings = course(files, export("#AB,", "#cd,", header=header), roster)
    assert (upload, warnings) == (export("#AB,100.00", "#cd,0.00", header=header), [])


def test_folders_named_for_usernames_need_no_roster(course):
    files, header = {f"hw3-{key}/total.py": TOTAL for key in ("ab", "cd")}, f"Username,{ITEM}"
    _, upload, _ = course(files, export("#ab,", "#cd,", header=header))
    assert upload == export("#ab,100.00", "#cd,100.00", header=header)


def test_the_last_column_is_put_back(course):
    rows = [["OrgDefinedId", "Last Name", "First Name", ITEM], ["#1", "A", "Student"], ["#2"]]
    _, upload, _ = course(work((71, "Student A")), workbook(Grades=rows))
    assert upload == export("#1,A,Student,100.00", "#2,,,")


def test_the_column_is_never_guessed(course):
    files = work((71, "1 Student A"))
    header = "OrgDefinedId,Quiz Points Grade <Numeric MaxPoints:12.5>"
    both = f"{header},Lab Points Grade"
    with pytest.raises(InputError, match="no one column for this assignment"):
        course(files, export("#1,,", header=both))
    with pytest.raises(InputError, match="already holds grades"):
        course(files, export("#1,7", header=header))
    with pytest.raises(InputError, match="no `Points Grade` column"):
        course(files, export("#1,", header="OrgDefinedId,Homework 3 Scheme Symbol"))
    _, upload, (warning,) = course(files, export("#1,,", header=both), column="quiz")
    assert upload == export("#1,100.00,", header=both) and "is out of 12.5" in warning
