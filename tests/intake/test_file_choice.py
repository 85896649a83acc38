"""The assignment says which file to grade: for a problem, and for one student."""

import re

import pytest

from judge.classroom.intake.file_names import was_named
from tests.intake.downloads import HELPER, LARGEST, TOTAL, signed, zipped

OLD, NEW = signed(TOTAL, "old"), signed(TOTAL, "new")
ASKS = ("total, file: mine.py",)


@pytest.mark.parametrize(
    ("path", "pattern"),
    [
        *(
            (path, "ladder.py")
            for path in (
                *("Ladder.PY", "src/ladder.py", "ladder-1.py", "ladder (2).py", "ladder (1)-1.py"),
                *("ladder.py.txt", "ladder.py (1).txt", "Copy of ladder.py"),
                *("a_LATE_1001_7001_ladder-1.py", "a1001_question_5_7001_ladder.py"),
                *("A_11_assignsubmission_file_ladder.py", "1-5 - A - Sep 4, 2027 - ladder.py"),
                "HW_a_attempt_2027-03-01-10-00-00_ladder.py",
            )
        ),
        ("hw3_ladder (1).py", "*_ladder.py"),
        ("ladder.ipynb.json", "Ladder.ipynb"),
        ("ladder.ipynb", "ladder"),
        ("hw.zip/src/ladder.py", "src\\ladder.py"),
        ("part-1-1.py", "part-1.py"),
        ("hw[1].py", "hw[1].py"),
    ],
)
def test_a_name_is_known_through_what_was_added(path, pattern):
    assert was_named(path, pattern)


@pytest.mark.parametrize(
    ("path", "pattern"),
    [
        ("old_ladder.py", "ladder.py"),
        ("ladder.py/x.py", "ladder.py"),
        ("part-2.py", "part-1.py"),
        ("old/ladder.py", "src/ladder.py"),
    ],
)
def test_another_name_is_not(path, pattern):
    assert not was_named(path, pattern)


@pytest.fixture
def mark_one(mark):
    def marked(files, terms="", problems=ASKS):
        files = {f"a/{name}": source for name, source in files.items()} | {"b/mine.py": TOTAL}
        results, warnings = mark(files, terms, problems=problems)
        return results["a"], warnings

    return marked


@pytest.mark.parametrize(
    ("files", "graded", "note"),
    [
        ({"Mine (1).py": NEW, "draft.py": OLD}, "a/Mine (1).py", None),
        ({"mine.py": HELPER, "notes.py": signed(HELPER, 2)}, "a/mine.py", "needs a look: notes.py"),
        ({"other.py": NEW}, "a/other.py", "named mine.py, so other.py was graded"),
        ({"mine.py": HELPER, "real.py": NEW}, "a/real.py", "so real.py was graded"),
        ({"x.py": NEW, "y.py": OLD}, None, "`file` under the assignment's `overrides`"),
        ({"mine.py": NEW, "mine (1).py": OLD}, None, "several files fit"),
        ({"mine.pdf": "%PDF-1"}, None, "no file was recognised"),
    ],
)
def test_the_named_file_counts_and_its_absence_is_no_zero(mark_one, files, graded, note):
    result, _ = mark_one(files)
    assert (result.work[0].file, result.total) == (graded, 100 if graded else None)
    assert note in result.notes[0] if note else not result.notes


def test_names_settle_problems_that_share_a_function(mark_one):
    problems = ("total, file: q1.py", "quick-sum, file: q2.py")
    result, _ = mark_one({"q1.py": OLD, "q2.py": NEW}, problems=problems)
    assert [each.source for each in result.work] == [OLD, NEW]


def test_a_glob_does_not_take_another_problems_file(mark_one):
    problems = ("total, file: '*.py'", "largest, file: '*.py'")
    result, _ = mark_one({"x.py": LARGEST, "y.docx": "PK"}, problems=problems)
    assert [each.points for each in result.work] == [None, 100]


@pytest.mark.parametrize(
    ("later", "content", "source", "note"),
    [
        ("mine-1.py", NEW, NEW, "late"),
        ("fixed.py", NEW, OLD, "a later file with another name was not graded"),
        ("notes.py", HELPER, OLD, "needs a look"),
        ("all.zip", b"PK damaged", None, "several files fit"),
    ],
)
def test_a_later_attempt_is_never_dropped_in_silence(mark, later, content, source, note):
    files = {"a_1001_7001_mine.py": OLD, f"a_LATE_1001_7002_{later}": content}
    result = mark(files, problems=ASKS)[0]["1001"]
    assert result.work[0].source == source and note in result.notes[0]


def test_a_name_that_nobody_used_is_warned_of(mark_one):
    warnings = mark_one({"x.py": TOTAL}, problems=("total, file: mnie.py",))[1]
    assert warnings == ["No file that was graded for total is named mnie.py. Check its `file`."]


@pytest.mark.parametrize(
    ("told", "files"),
    [
        ("mine.py", {"mine.py": NEW, "mine (1).py": OLD, "old/mine.py": OLD}),
        ("MINE (1).py", {"mine.py": OLD, "mine (1).py": NEW}),
        ("v2/x.py", {"mine.py": OLD, "hw.zip": zipped({"v1/x.py": OLD, "v2/x.py": NEW})}),
        ("answer.txt", {"mine.py": OLD, "answer.txt": NEW}),
    ],
)
def test_an_override_chooses_one_students_file(mark_one, told, files):
    terms = f"overrides: [{{student: A, problem: total, file: {told}, reason: by email}}]"
    result, warnings = mark_one(files, terms)
    assert (result.work[0].source, result.total, warnings) == (NEW, 100, [])
    assert len(result.notes) == 1 and "chosen by the instructor (by email)" in result.notes[0]


def test_a_chosen_earlier_attempt_is_not_late(mark):
    files = {"a_1001_7001_x.py": OLD, "a_LATE_1001_7002_x-1.py": NEW}
    terms = "overrides: [{student: 1001, problem: total, file: x.py}]"
    result = mark(files, terms)[0]["1001"]
    assert (result.work[0].source, result.late) == (OLD, "no")


def test_a_chosen_file_that_is_not_there_leaves_a_blank(mark_one):
    terms = "overrides: [{student: a, problem: total, file: gone.py}]"
    result, (warning,) = mark_one({"mine.py": TOTAL}, terms)
    assert result.total is None and "chooses gone.py" in warning


def test_the_warning_gives_an_override_that_settles_the_tie(mark_one):
    files = {"x, [1]: #.py": OLD, "y.py": NEW}
    (warning,) = mark_one(files, problems=("total",))[1]
    terms = f"overrides: [{re.search('{.*}', warning)[0]}]"
    result, warnings = mark_one(files, terms, problems=("total",))
    assert (result.work[0].source, warnings) == (OLD, [])
