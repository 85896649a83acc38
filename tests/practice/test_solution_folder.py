import codecs
import os

import pytest

from judge.errors import InputError
from judge.practice.solution_folder import MISSING, Changed, SolutionFolder
from judge.problem.problem_set import ProblemSet
from judge.problem.starter import starter_source
from judge.storage.cache import Cache

TWO_SUM = "def two_sum(nums, target):\n    pass\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "solutions").mkdir()
    return SolutionFolder(tmp_path / "solutions")


@pytest.fixture(scope="module")
def problems():
    return ProblemSet(None, Cache())


def edited(folder, data, old, new):
    (folder.path / "a.py").write_bytes(data)
    opened = folder.read("a.py")
    assert old in opened.text
    saved = folder.save("a.py", opened.text.replace(old, new), opened.revision)
    assert folder.read("a.py") == saved
    return (folder.path / "a.py").read_bytes()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf_8"),
        (b"", "cp1252"),
        (b"", "utf_16_le"),
        (codecs.BOM_UTF8, "utf_8"),
        (codecs.BOM_UTF16_LE, "utf_16_le"),
        (codecs.BOM_UTF16_BE, "utf_16_be"),
        (codecs.BOM_UTF32_LE, "utf_32_le"),
    ],
)
def test_a_save_keeps_the_encoding_and_the_line_endings(folder, mark, encoding, ending):
    def saved(text):
        return mark + text.replace("\n", ending).encode(encoding)

    old, new = "# café\nx = 1\ny = 2", "# café\nx = 'é'\nz = 3\ny = 2"
    assert edited(folder, saved(old), "x = 1", "x = 'é'\nz = 3") == saved(new)


@pytest.mark.parametrize(
    ("data", "new", "wanted"),
    [
        (b"a\r\nb\nx\r\nc\nd\r\n", "y", b"a\r\nb\ny\r\nc\nd\r\n"),
        (b"\xef\xbb\xbf# \xff\nx\n", "y", b"\xef\xbb\xbf# \xff\ny\n"),
        (b"# coding: koi8-r\nx\n", "я = 1", b"# coding: koi8-r\n\xd1 = 1\n"),
        (b"# caf\xe9\r\nx\r\n", "# →", "# café\r\n# →\r\n".encode()),
        ("# coding: ascii\né\nx\n".encode(), "→", "# coding: ascii\né\n→\n".encode()),
    ],
    ids=["mixed endings", "stray byte", "coding line", "beyond the code page", "untrue coding"],
)
def test_a_save_keeps_what_it_can_of_an_odd_file(folder, data, new, wanted):
    assert edited(folder, data, "x", new) == wanted


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis"])
def test_a_file_that_loses_its_coding_line_becomes_utf_8(folder, encoding):
    line = f"# coding: {encoding}\n"
    assert edited(folder, f"{line}# да\n".encode(encoding), line, "") == "# да\n".encode()


def test_text_that_the_file_cannot_hold_is_refused(folder):
    for new, cause in ("# →", "coding line"), ("#" * 300_000, "256 KiB"), ("\0" * 99, "Undo"):
        with pytest.raises(InputError, match=cause):
            edited(folder, b"# coding: latin-1\nx\n", "x", new)
        assert (folder.path / "a.py").read_bytes() == b"# coding: latin-1\nx\n"


def test_a_save_from_an_older_revision_writes_nothing(folder):
    first = folder.save("a.py", "1\n", MISSING)
    (folder.path / "a.py").write_text("2\n")
    for base in first.revision, MISSING:
        with pytest.raises(Changed) as raised:
            folder.save("a.py", "3\n", base)
        assert raised.value.now.text == (folder.path / "a.py").read_text() == "2\n"


def test_the_file_for_a_problem_is_the_usual_one_or_else_the_newest(folder, problems):
    assert folder.name_for("two-sum", problems) == "two_sum.py"
    for age, name in enumerate(["b.py", "a.py", "two_sum.py.1.bak"]):
        (folder.path / name).write_text(TWO_SUM)
        os.utime(folder.path / name, (0, 1000 - age))
    assert folder.name_for("two-sum", problems) == "b.py"
    (folder.path / "b.py").write_text("# half rewritten\n")
    assert folder.name_for("two-sum", problems) == "b.py"
    (folder.path / "two_sum.py").write_text("")
    assert SolutionFolder(folder.path).name_for("two-sum", problems) == "two_sum.py"


def test_a_name_that_another_solution_has_is_not_taken(folder, problems):
    (folder.path / "two_sum.py").write_text(starter_source(problems.get("3sum").spec))
    (folder.path / "two_sum_2.py").mkdir()
    assert folder.name_for("two-sum", problems) == "two_sum_3.py"


def test_only_modules_inside_the_folder_travel_with_a_solution(folder, tmp_path):
    (tmp_path / "private.py").write_text("x = 1\n")
    (folder.path / "tools.py").write_text("y = 2\n")
    (folder.path / "inward.py").symlink_to(folder.path / "tools.py")
    (folder.path / "outward.py").symlink_to(tmp_path / "private.py")
    (folder.path / "above").symlink_to(tmp_path)
    submission = folder.submission("a.py", "import tools, inward, outward, above.private\n")
    assert [each.file for each in submission.modules] == ["tools.py", "inward.py"]
