"""A filled sheet differs from the original only in its grade and date cells."""

import re

import pytest

from judge import InputError
from judge.classroom.exports.gradebook import Gradebook
from judge.classroom.records import StudentResult

# <A> and <B> are the grade cells of students 11 and 12, and <D> their date cells.
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Homework 2 (501),Homework 3 (502),\
Assignments Current Score,Assignments Unposted Final Score (Spring),Current Score,Final Grade
,,,,,,,Manual Posting,,,,
    Points Possible,,,,,,10.00,100.00,(read only),(read only),(read only),(read only)
"É, Student",11,0012,a,"Section 1, 2","said ""hello""
twice",9.50,<A>,95.00,47.50,95.00,A
"B, Student",12,0011,b,Section 1,,EX,<B>,,0.00,,F
"Student, Test",99,,ab12,Section 1,,,,,0.00,,F
"""
MOODLE = """\
Identifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Online text","Last modified (grade)","Feedback comments"
"Participant 11","Student É",Submitted,<A>,100.00,Yes,"Monday, 1 March 2027, 9:00 AM",7,<D>,
"Participant 12","Student B",Submitted,<B>,100.00,Yes,-,7,<D>,"<p>a, b</p>"
"Participant 111","Student C","No submission",,100.00,Yes,-,7,-,
"""
GERMAN = """\
ID,"Vollständiger Name",Status,Bewertung,Bestwertung,"Bewertung kann geändert werden",\
"Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)","Feedback als Kommentar"
Teilnehmer/in11,"Student É",Abgegeben,<A>,"100,00",Ja,-,<D>,5
Teilnehmer/in12,"Student B",Abgegeben,<B>,"100,00",Ja,-,<D>,5
"""
FULL_WIDTH = """\
编号,姓名,状态,成绩,最高成绩,最后修改\uff08提交\uff09,最后修改\uff08评分\uff09
参与者11,A,-,<A>,100.00,-,<D>
参与者12,B,-,<B>,100.00,-,<D>
"""
SMALL = "Student,ID,Section,Homework 3 (502)\nPoints Possible,,,100.00\nA,11,S,<A>\nB,12,S,<B>\n"
POINTS, COMMAS = ("87.50", "0.00"), ("87,50", "0,00")
SHEETS = {
    "Canvas": (CANVAS, POINTS),
    "Canvas, split names": (
        "LastName,FirstName,ID,Section,Homework 3 (502)\nA,S,11,S,<A>\nB,S,12,S,<B>",
        POINTS,
    ),
    "Canvas, semicolons": (SMALL.replace(",", ";").replace(".", ","), COMMAS),
    "Canvas, semicolons and points": (SMALL.replace(",", ";"), POINTS),
    "Canvas, quoted": (SMALL.replace("<A>", '"<A>"').replace("<B>", '"<B>"'), POINTS),
    "Canvas, title row": ("Grades\n\n" + SMALL, POINTS),
    "Moodle": (MOODLE, POINTS),
    "Moodle, reordered": (
        "Last modified (grade),Maximum grade,Grade,Identifier\n"
        "<D>,100,<A>,Participant 11\n<D>,100,<B>,Participant 12\n",
        POINTS,
    ),
    "Moodle, German": (GERMAN, ('"87,50"', '"0,00"')),
    "Moodle, full-width brackets": (FULL_WIDTH, POINTS),
}
DATE = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[-+]\d\d:\d\d"


def result(student, total, missing=False):
    return StudentResult(
        student=student,
        name="",
        total=total,
        late="no",
        missing=missing,
        work=(),
        notes=(),
        feedback_file="",
    )


def with_grades(template, first, second):
    return template.replace("<A>", first).replace("<B>", second)


GRADED = [result("11", 87.5), result("12", 0)]


@pytest.fixture
def fill(new_path):
    def filled(content, students=GRADED, title="Homework 3", column=None, out_of=100):
        return Gradebook(new_path("book.csv", content), title, column).filled(students, out_of)

    return filled


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")],
)
def test_only_grades_and_dates_change(fill, name, encoding, line_end):
    template, grades = SHEETS[name]
    template = template.replace("\n", line_end)
    copy, warnings = fill(with_grades(template, "", "").replace("<D>", "-").encode(encoding))
    date = re.search(DATE, copy.decode(encoding))
    expected = with_grades(template, *grades).replace("<D>", date[0] if date else "no date")
    assert (copy, warnings) == (expected.encode(encoding), [])


@pytest.mark.parametrize("name", [b"\xc9", b"\x81\x8d", "学生".encode("shift_jis")])
def test_bytes_of_any_old_encoding_come_back(fill, name):
    before, after = (
        with_grades(SMALL, *grades).encode().replace(b"\nA", b"\n" + name)
        for grades in (("", ""), POINTS)
    )
    assert fill(before)[0] == after


def test_a_row_cut_short_is_lengthened(fill):
    copy, warnings = fill("Student,ID,Section,Homework 3\nA,11\nB,12,S")
    assert (copy, warnings) == (b"Student,ID,Section,Homework 3\nA,11,,87.50\nB,12,S,0.00", [])


@pytest.mark.parametrize(
    ("before", "student", "after", "warning"),
    [
        ("55.00", result("11", None), "55.00", None),
        ("", result("11", 0, missing=True), "0.00", None),
        ("55.00", result("11", 0, missing=True), "55.00", "has a grade for 11, with no work"),
        ("55.00", result("11", 20, missing=True), "20.00", "had another grade for 11"),
        ("55", result("11", 55), "55.00", None),
        ("EX", result("11", 0, missing=True), "EX", "marks 11 as excused"),
        ("N/A", result("11", 80), "N/A", "marks 11 as excused"),
        ("", result("13", 80), "", "has no row for 13"),
    ],
)
def test_what_a_cell_already_holds(fill, before, student, after, warning):
    copy, warnings = fill(with_grades(SMALL, before, ""), [student])
    assert copy.decode() == with_grades(SMALL, after, "")
    assert [warning in each for each in warnings] == [True] * bool(warning)


def test_folders_named_for_logins_find_their_canvas_rows(fill):
    copy, _ = fill(with_grades(CANVAS, "", ""), [result("hw3-a", 87.5), result("hw3-b", 0)])
    assert copy.decode() == with_grades(CANVAS, *POINTS)


def test_a_thousands_separator_is_no_decimal_comma(fill):
    template = SMALL.replace("100.00", '"1,000.00"')
    copy, warnings = fill(with_grades(template, "", ""), out_of=1000)
    assert (copy.decode(), warnings) == (with_grades(template, *POINTS), [])


def test_another_maximum_is_warned_of(fill):
    warnings = fill(with_grades(SMALL, "", ""), out_of=200)[1]
    assert warnings == ["book.csv is out of 100.00, but these grades are out of 200."]


@pytest.mark.parametrize(
    ("template", "options"),
    [
        (CANVAS, {"title": "", "column": "homework 3"}),
        (CANVAS, {"title": "Homework 2", "column": "Homework 3 (502)"}),
        (CANVAS.replace("Homework 2 (501)", "Own column"), {"title": ""}),
        (SMALL, {"title": "Third homework"}),
    ],
    ids=["by title", "with its id", "the only one", "the only one, and empty"],
)
def test_the_canvas_column_is_found(fill, template, options):
    copy, _ = fill(with_grades(template, "", ""), **options)
    assert copy.decode() == with_grades(template, *POINTS)


@pytest.mark.parametrize(
    ("content", "title", "message"),
    [
        (CANVAS, "", r"from: Homework 2 \(501\), Homework 3 \(502\)\.$"),
        (CANVAS.replace("work 2", "work 3"), "Homework 3", "no one column"),
        (with_grades(SMALL, "55.00", ""), "Homework 4", "already holds grades"),
        (SMALL.replace("\nA,", "\nA, Student,"), "", "line 3: This row has more cells"),
        (MOODLE.replace("Last modified (grade)", "x"), "", "no `Last modified"),
        ("ID,Name\n11,Student A\n", "", "no header row"),
    ],
    ids=["untitled", "titled twice", "another's", "shifted", "undated", "a roster"],
)
def test_an_unclear_sheet_is_refused(fill, content, title, message):
    with pytest.raises(InputError, match=rf"book\.csv.*{message}"):
        fill(content, title=title)
