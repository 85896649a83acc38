"""The sheet and the points, with results that are given and not judged."""

import contextlib

import openpyxl
import pytest

import judge
from judge.classroom.intake.assignment import load_assignment
from judge.classroom.intake.download import take_in
from judge.classroom.intake.roster import Member
from judge.classroom.marking.hand_marks import HandMarks
from judge.classroom.marking.hand_points import HandPoints
from judge.classroom.marking.points import Marking
from judge.classroom.marking.store import open_store
from judge.classroom.records import Judged
from judge.storage.cache import Cache
from tests.classroom.classes import RIGHT, WRONG, write_folder
from tests.classroom.marks import mark, read_rows, write_rows

HALF = Judged(verdict=judge.Verdict.WRONG_ANSWER, score=0.5, message="")


class Course:
    def __init__(self, folder, out, toy):
        self.download, self.out, self.sheet = folder / "class", out, out / "hand-marks.csv"
        self.task, self.terms, self.roster = "", "", []
        self._file, self._toy = folder / "assignment.yaml", toy

    def run(self, *students, source=RIGHT):
        """Each student's total, once these have handed in."""
        write_folder(self.download, dict.fromkeys(students, source))
        self._file.write_text(f"format: 1\nproblems: [{{id: total, {self.task}}}]\n{self.terms}")
        assignment = load_assignment(self._file, (), self._toy, Cache())
        found = take_in(self.download, assignment, self.out, "plain").handins
        handins = {each.student: each for each in found}
        marking = Marking(assignment, found, self.roster)
        findings = {"total": {key: HALF for key, each in handins.items() if each.chosen}}
        with open_store(self.out) as store:
            marks = HandMarks(store, assignment)
            given = marks.for_class(marking.names, marking.find, handins)
            by_hand = HandPoints(given, assignment.by_hand, marking.overridden)
            results = map(by_hand.added_to, marking.results(findings, {"total": {}}))
            self.students = {each.student: each for each in results}
            store.publish(marks.files)
            marks.remember()
        self.warnings = " ".join(marks.warnings + by_hand.warnings)
        return {key: each.total for key, each in self.students.items()}

    def work(self, student):
        return self.students[student].work[0]


@pytest.fixture
def course(tmp_path, out, toy):
    return Course(tmp_path, out, toy)


def member(student, name="", days_late=None):
    return Member(student, name, None, days_late)


@pytest.mark.parametrize(
    ("task", "cell", "total", "remark", "warning"),
    [
        ("", "", 50, None, ""),
        ("", "7.5", 57.5, "50 of 100 automatic points, plus 7.5 by hand", ""),
        ("", "-2", 48, "50 of 100 automatic points, less 2 by hand", ""),
        ("", "-60", 0, "less 60 by hand, down to 0", ""),
        ("", "60", 100, "plus 60 by hand, up to the maximum of 100", "pass the problem's maximum"),
        ("by_hand: 20", "", None, "the 20 by hand are still to come", "are blank until"),
        ("by_hand: 20", "0", 40, "40 of 80 automatic points, plus 0 of 20 by hand", ""),
        ("by_hand: 20", "25", 65, "plus 25 of 20 by hand", "more than `by_hand`"),
        ("by_hand: 100", "3.333", 3.33, "plus 3.33 of 100 by hand", ""),
    ],
)
def test_points_are_added(course, out, task, cell, total, remark, warning):
    course.task = task
    course.run("a")
    mark(out, "a", points=cell)
    assert course.run() == {"a": total}
    assert course.work("a").remarks[0].endswith(remark) if remark else not course.work("a").remarks
    assert warning in course.warnings if warning else not course.warnings


def test_lateness_overrides_blanks_and_missing_work(course, out):
    course.task = "by_hand: 20"
    course.terms = (
        "late_penalty: {percent_per_day: 10}\n"
        "overrides: [{student: set, problem: total, points: 70}]"
    )
    course.roster = [member("late", days_late=2), *map(member, ("absent", "oral", "pdf", "set"))]
    (course.download / "pdf").mkdir(parents=True)
    (course.download / "pdf/total.pdf").write_bytes(b"%PDF")
    waiting = course.run("late", "set")
    assert waiting == {"absent": 0, "late": None, "oral": 0, "pdf": None, "set": 70}
    for student in ("late", "oral", "pdf", "set"):
        mark(out, student, points="10", comment="Seen.")
    assert course.run() == {"absent": 0, "late": 40, "oral": 10, "pdf": None, "set": 70}
    assert "set (total) do not count" in course.warnings
    assert "pdf (total) are not added" in course.warnings
    assert course.work("set").by_hand.comment == course.work("pdf").by_hand.comment == "Seen."


def test_more_by_hand_than_the_problem_is_worth_is_refused(course):
    course.task = "points: 10, by_hand: 11"
    with pytest.raises(judge.InputError, match=r"assignment.yaml, line 2: `by_hand` is a part"):
        course.run("a")


@pytest.mark.parametrize(
    ("encoding", "delimiter"), [("cp1252", ";"), ("utf-16", "\t"), ("utf-8-sig", ",")]
)
def test_a_sheet_as_excel_saves_it_is_read_and_only_appended_to(course, encoding, delimiter):
    course.roster = [member("007", "Zoë"), member("12"), member("13", "René")]
    course.run("007", "12")
    comment = "Très bien; mais…\nvoir “ça”, ligne 2"
    rows = [
        {
            "Comments": "",
            "my note": "x",
            "Points": "\N{MINUS SIGN}1",
            "Student": 12,
            "problem": "total",
        },
        {"Comments": comment, "my note": "y", "Points": "2,5", "Student": 7, "problem": "Total"},
    ]
    rows[0]["Points"] = "-1" if encoding == "cp1252" else rows[0]["Points"]
    write_rows(course.sheet, rows, encoding, delimiter)
    saved = course.sheet.read_bytes()

    assert course.run("é") == {"007": 52.5, "12": 49, "13": 0, "é": 50}
    assert course.work("007").by_hand.comment == comment
    assert "If Très is misspelt" in course.warnings if encoding == "cp1252" else not course.warnings
    after = course.sheet.read_bytes()
    assert after.startswith(saved)
    added = [delimiter.join(["", "", "", each, "total"]) for each in ("13", "é")]
    assert after.decode(encoding).splitlines()[-2:] == added
    course.run()
    assert course.sheet.read_bytes() == after


def test_keys_that_a_spreadsheet_would_change_or_run_are_written_as_text(course, out):
    altered = ["007", "7", "1E5", "123456789012", "mar1", "true", "=1+1", "-a", "'q"]
    course.run(*altered, "a;=b", "ann", "x  y")
    cells = {row["student"] for row in read_rows(course.sheet)}
    assert cells == {*(f"'{each}" for each in altered if each != "7"), "7", "a;'=b", "ann", "x y"}
    rows = [row | {"points": at} for at, row in enumerate(read_rows(course.sheet))]
    write_rows(course.sheet, rows)
    assert list(course.run().values()) == [50 + at for at in range(len(rows))]


def test_a_last_row_without_a_line_end_is_not_run_into(course):
    course.run("a")
    course.sheet.write_text("student,problem,points,comment\na,total,1,Good")
    assert course.run("b") == course.run() == {"a": 51, "b": 50}
    assert course.work("a").by_hand.comment == "Good"


@pytest.mark.parametrize("lock", ["~$hand-marks.csv", ".~lock.hand-marks.csv#"])
def test_an_open_sheet_is_read_and_left_alone(course, out, lock):
    course.run("a")
    mark(out, "a", points="1")
    saved = course.sheet.read_bytes()
    (out / lock).touch()
    assert course.run("b") == {"a": 51, "b": 50}
    assert course.sheet.read_bytes() == saved and "is open" in course.warnings
    assert [row["student"] for row in read_rows(out / "hand-marks-to-add.csv")] == ["b"]
    (out / lock).unlink()
    course.run()
    assert [row["student"] for row in read_rows(course.sheet)] == ["a", "b"]
    assert not (out / "hand-marks-to-add.csv").exists() and not course.warnings


def test_a_sheet_that_windows_locks_is_left_alone(course, out, monkeypatch):
    course.run("a")
    path_open = type(out).open

    def locked(path, mode="r", *arguments, **options):
        if path == course.sheet and mode != "rb":
            raise PermissionError(13, "Permission denied")
        return path_open(path, mode, *arguments, **options)

    monkeypatch.setattr(type(out), "open", locked)
    assert course.run("b") == {"a": 50, "b": 50}
    assert "lacks rows for b" in course.warnings


def save_as_workbook(out, *rows):
    with contextlib.closing(openpyxl.Workbook()) as book:
        for row in [("student", "name", "problem", "checked", "points", "comment"), *rows]:
            book.active.append(row)
        book.save(out / "hand-marks.xlsx")
    return (out / "hand-marks.xlsx").read_bytes()


def test_a_workbook_counts_unless_the_csv_has_other_marks(course, out):
    course.run("007", "b")
    mark(out, "007", points="2.5")
    saved = save_as_workbook(out, (7, "", "total", "", 2.5), ("b", "", "total", "", -1, "Hm\nno"))
    assert course.run("c") == {"007": 52.5, "b": 49, "c": 50}
    assert (out / "hand-marks.xlsx").read_bytes() == saved and "lacks rows for c" in course.warnings
    mark(out, "b", points="3")
    with pytest.raises(judge.InputError, match=r"has marks that hand-marks\.xlsx lacks"):
        course.run()
    course.sheet.unlink()
    assert course.run()["b"] == 49 and not course.sheet.exists()


@pytest.mark.parametrize("name", ["hand-marks.ods", "Copy of Hand-Marks.csv"])
def test_a_sheet_under_another_name_is_not_passed_over_in_silence(course, out, name):
    course.run("a")
    (out / name).touch()
    course.run()
    assert course.warnings.startswith(f"{name} is not read")


def test_a_comment_may_start_as_a_spreadsheets_error_does(course, out):
    course.run("a")
    mark(out, "a", comment="#2 is right!")
    course.run()
    assert course.work("a").by_hand.comment == "#2 is right!"


def test_a_student_who_vanishes_and_returns_keeps_the_mark(course, out, tmp_path):
    course.run("a", "b")
    mark(out, "b", points="5")
    (course.download / "b").rename(tmp_path / "away")
    assert course.run() == {"a": 50}
    assert "marks for b (total), which this run does not grade" in course.warnings
    assert course.run("b") == {"a": 50, "b": 55} and not course.warnings


def test_a_missing_students_row_serves_once_they_hand_in(course, out):
    course.roster = [*map(member, "abc")]
    course.run("hw-a", "hw-b")
    mark(out, "c", points="5")
    assert course.run("hw-c")["hw-c"] == 55
    assert len(read_rows(course.sheet)) == 3


def test_a_mark_for_missing_work_follows_a_new_key_and_is_flagged(course, out):
    """As from Brightspace, where work brings a user id in place of the roster's."""
    course.roster = [member("501"), member("0074")._replace(ids=(("orgdefinedid", "0074"),))]
    course.run("501")
    mark(out, "0074", points="0", comment="Nothing came.")
    course.run()
    course.roster[1] = course.roster[1]._replace(id="504")
    for _ in range(2):
        assert course.run("504") == {"501": 50, "504": 50}
        assert course.warnings.startswith("The marks of 504 (total) were given for other code")
    mark(out, "0074", points="5", comment="")
    assert course.run()["504"] == 55 and not course.warnings
    assert len(read_rows(course.sheet)) == 2


def test_a_resubmission_is_flagged_until_it_is_checked(course, out):
    course.run("a", "b")
    mark(out, "a", points="5")
    course.run("a", "b", source=WRONG)
    # This one is marked after the report showed the new code.
    mark(out, "b", points="5")
    for _ in range(2):
        assert course.run() == {"a": 55, "b": 55}
        assert [bool(course.work(each).flags) for each in "ab"] == [True, False]
        assert "marks of a (total) were given for other code" in course.warnings
    mark(out, "a", checked="x")
    assert course.run()["a"] == 55 and not course.warnings
    course.run("a", source=RIGHT)
    assert course.work("a").flags


def test_a_lost_sheet_is_written_again_with_its_marks(course, out):
    course.run("a", "b")
    mark(out, "a", points="-0.5", comment='- one, "two"\n= three')
    course.run()
    course.sheet.unlink()
    assert course.run() == {"a": 49.5, "b": 50} and "was missing" in course.warnings
    assert read_rows(course.sheet)[0]["comment"].startswith("'- one")
    course.run()
    assert course.work("a").by_hand.comment == '- one, "two"\n= three'
    mark(out, "a", points="", comment="")
    assert course.run()["a"] == 50 and "a (total) are no longer in the sheet" in course.warnings


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("b,,total,,8/10,", "In the row of b: `8/10` is not a number of points. Write one like"),
        ("b,,total,,50%,", "`50%` is not a number"),
        ("b,,total,,nan,", "`nan` is not a number"),
        ("b,,total,,101,", "total is worth 100 points in all. Write a number from -100 to 100"),
        ("b,,total,,2,5,", 'A comma splits the points. Write "2,5" in quotes'),
        ("b,,total,,2,Good, but slow", "more cells than the header"),
        ("b,,total,,2,#NAME?", "took the comment for a formula"),
        ("bb,,total,,2,", "`bb` is no student's key. Copy the key"),
        (",,total,,2,", "It has no student"),
        ("b,,totl,,2,", "`totl` is not a problem. Write one of total"),
        ("a,,total,,2,", "a (total) also has the row on line 2. Keep one"),
        ("b,Student A,total,,2,", "the key of b and the name of a. If only some columns"),
    ],
)
def test_a_bad_cell_is_named_and_nothing_is_changed(course, row, complaint):
    course.roster = [member("a", "Student A"), member("b", "Student B")]
    course.run("a", "b")
    text = f"student,name,problem,checked,points,comment\na,,total,,,\n{row}\n"
    course.sheet.write_text(text)
    with pytest.raises(judge.InputError) as error:
        course.run("c")
    assert str(error.value).startswith(f"{course.sheet}, line 3: ")
    assert complaint in str(error.value)
    assert course.sheet.read_text() == text


def test_a_repeated_header_and_a_row_of_totals_are_passed_over(course):
    course.run("a")
    header = "student,problem,points,comment\n"
    course.sheet.write_text(f"Marks\n\n{header}a,total,+3 pts,\n{header}Average,,3,\n,,3,\n")
    assert course.run() == {"a": 53}
