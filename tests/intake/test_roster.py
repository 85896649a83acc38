"""Rosters as spreadsheets save them, and how their ids find students."""

import pytest

from judge import InputError
from judge.classroom.intake.identity import Directory
from judge.classroom.intake.roster import read_roster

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
    "padded": ' Student_ID: , "Full Name" \n 007 , "Student É"\n12,Student B',
    "kept zeros": 'ID,Name\n="007",Student É\n\'12,Student B\n',
    "split names": "Last Name,First Name,Username\nÉ,Student,007\nB,Student,12\n",
    "a row of totals": ROSTER + "Total,2\n",
    "two pasted": ROSTER + ROSTER,
    "Canvas": "Student,ID,SIS Login ID\n  Points Possible,,\nStudent É,1,007\nStudent B,2,12\n",
    "Moodle": "Identifier,Full name\nParticipant 007,Student É\nParticipant 12,Student B\n",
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
        (b"PK\3\4xl/workbook.xml", "Save the roster as CSV"),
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
