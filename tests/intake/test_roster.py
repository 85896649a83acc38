"""Rosters as spreadsheets save them, and how their ids find students."""

from datetime import UTC, datetime

import pytest

from judge import InputError
from judge.classroom.intake.identity import Directory
from judge.classroom.intake.roster import read_roster
from tests.intake.downloads import TOTAL

ROSTER = "ID,Name\n007,Student É\n12,Student B\n"
SAVED = {
    "plain": ROSTER,
    "BOM": ROSTER.encode("utf-8-sig"),
    "UTF-16 with tabs": ROSTER.replace(",", "\t").encode("utf-16"),
    "UTF-16 unmarked": ROSTER.encode("utf-16-be"),
    "Windows": ROSTER.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": ROSTER.replace("\n", "\r"),
    "semicolons": "sep=;\n" + ROSTER.replace(",", ";"),
    "title rows": "Algorithms, spring\n,\n\n" + ROSTER + ",\n\n",
    "the instructor's address above": "Email,someone@example.edu\n" + ROSTER,
    "padded": ' Student_ID: , "Full Name" \n 007 , "Student É"\n12,Student B',
    "kept zeros": 'ID,Name\n="007",Student É\n\'12,Student B\n',
    "split names": "Last Name,First Name,Username\nÉ,Student,007\nB,Student,12\n",
    "a row of totals": ROSTER + "Total,2\n",
    "two pasted": ROSTER + ROSTER,
    "Canvas": "Student,ID,SIS Login ID\n  Points Possible,,\nStudent É,1,007\nStudent B,2,12\n",
    "Moodle": "Identifier,Full name\nParticipant 007,Student É\nParticipant 12,Student B\n",
    "French Moodle": "Identifiant,Name,Note,Modification (note)\n"
    "Participant007,Student É,,-\nParticipant12,Student B,,-\n",
    "German Moodle": "ID,Name\nTeilnehmer/in007,Student É\nTeilnehmer/in12,Student B\n",
}


@pytest.fixture
def read(new_path):
    known = Directory(["7", "12"]).find
    return lambda content: read_roster(new_path("roster.csv", content), None, known)


@pytest.mark.parametrize("form", SAVED)
def test_every_form_gives_the_same_members(read, form):
    members = [(each.id, each.name) for each in read(SAVED[form])]
    assert members == [("007", "Student É"), ("12", "Student B")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Name\nStudent A\n", "no header row"),
        ("ID,Name\n", "lists no students"),
        (b"%PDF-1.7", "Save the roster as CSV"),
        ("Name,ID\nStudent A,1\nStudent B,\n", "line 3: `ID` is empty"),
        ("ID,Name\n1,Student A\n,Student B\n", "line 3: `ID` is empty"),
        ("ID,Name\n1.23E+11,Student A\n", "line 2: A spreadsheet rounded"),
        ("ID,Name\n1E+11,Student A\n", "line 2: A spreadsheet rounded"),
        ("ID,Name\n1,Student A\n\n1,Student B\n", "line 4: 1 is listed twice"),
        ("Name,ID\nA, Student,1\n", "line 2: This row has more cells"),
        ('ID,Name\n1,"Student A\n2,"Student B"\n', "line 2: A quote in this row"),
        ('ID,Name,Late\r1,"Student\rA",no\r2,B,soon\r', "line 4: `soon` does not say how late"),
        ("ID,Submitted\n1,01/03/2027 10:00\n", "line 2: `01/03/2027 10:00` could be in January"),
        ("ID,Submitted\n1,2027-03-01 10:00\n", "line 2: .* has no zone"),
    ],
)
def test_a_fault_is_named_with_its_line(read, content, message):
    with pytest.raises(InputError, match=rf"roster\.csv.*{message}"):
        read(content)


@pytest.mark.parametrize(
    ("keys", "written", "found"),
    [
        (["007", "8"], "7", "007"),
        (["7", "8"], "7.0", "7"),
        (["Abc", "d"], "abc", "Abc"),
        (["aB", "Ab"], "ab", None),
        (["aB", "Ab"], "Ab", "Ab"),
        (["hw3-a", "hw3-b"], "a", "hw3-a"),
        (["hw3-a", "hw3-b", "solution"], "a", "hw3-a"),
        (["hw3-a-main", "hw3-b-main"], "b", "hw3-b-main"),
        (["hw3-x-a", "hw3-b", "hw3-c"], "a", None),
        (["s11", "s12"], "1", None),
        (["hw3-", "hw3-b"], "", None),
    ],
)
def test_an_id_finds_one_student_or_none(keys, written, found):
    assert Directory(keys).find(written) == found


def test_two_ids_never_share_a_student():
    assert Directory(["7", "08"]).find_all(["7", "007", "8", "008"]) == {"7": "7"}


def days_of(new_path, dates, order=None):
    rows = "".join(f'{number},"{date}"\n' for number, date in enumerate(dates))
    path, due = new_path("roster.csv", f"ID,Submitted\n{rows}"), datetime(2027, 3, 1, tzinfo=UTC)
    return [f"{each.submitted:%y-%m-%d}" for each in read_roster(path, UTC, bool, order, due)]


@pytest.mark.parametrize(
    ("dates", "order"),
    [
        (["3/1/2027 9:00", "3/14/2027 14:30"], None),
        (["01/03/2027 09:00", "14/03/2027 14:30"], None),
        (["1-3-2027", "14-3-2027"], None),
        (["3/1/27, 9:00 AM", "3/14/27, 2:30 PM"], None),
        (["01.03.27 09:00", "14-Mar-27"], None),
        (["3/1/2027", "2027-03-14"], "month-first"),
        (["1/3/2027", "2027-03-14"], "day-first"),
        (["2027-03-01", "14/3/2027"], None),
    ],
)
def test_a_columns_clear_dates_settle_the_rest(new_path, dates, order):
    assert days_of(new_path, dates, order) == ["27-03-01", "27-03-14"]


@pytest.mark.parametrize(
    ("dates", "message"),
    [
        (["3/1/2027", "3/2/2027"], "line 2: .*`dates: month-first`"),
        (["3/14/2027", "14/3/2027", "3/1/2027"], "line 4: .*could be in March"),
        (["27/03/14"], "line 2: .*reads as 2014"),
    ],
)
def test_dates_that_nothing_settles_are_refused(new_path, dates, message):
    with pytest.raises(InputError, match=message):
        days_of(new_path, dates)


@pytest.mark.parametrize(
    ("roster", "absent"),
    [
        ("identifier,github_username,github_id,name\nx,a,1,A\nz@u.edu,,,\ny,b,2,\n", "z@u.edu"),
        ("github_username,roster_identifier\na,x\n,z\nb,y\n", "z"),
        ("Student,ID,SIS Login ID\n,,\nPoints Possible,,\nA,1,a\nZ,26,\nB,2,b\n", "26"),
        ("ID,Student number,Username\n1,,a\nb,26,\n2,,b\n", "26"),
    ],
    ids=["GitHub roster", "GitHub grades", "Canvas", "an id that is another's"],
)
def test_a_student_without_the_id_in_use_is_missing(mark, roster, absent):
    results, warnings = mark({"hw-a/x.py": TOTAL, "hw-b/x.py": TOTAL}, roster=roster)
    totals = {student: (each.total, each.missing) for student, each in results.items()}
    assert (totals, warnings) == (
        {"hw-a": (100, False), "hw-b": (100, False), absent: (0, True)},
        [],
    )


@pytest.mark.parametrize(("encoding", "count"), [("mac_roman", 1), ("cp1252", 1), ("utf-16", 0)])
def test_names_in_a_guessed_encoding_are_warned_of(new_path, encoding, count):
    warnings = []
    read_roster(new_path("roster.csv", ROSTER.encode(encoding)), None, bool, warn=warnings.append)
    assert ["save it as CSV UTF-8" in each for each in warnings] == [True] * count
