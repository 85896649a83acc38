"""Files as people save them."""

import codecs
import io
import textwrap
import zipfile

import pytest

import judge
from judge.submission.reading import submission_from
from tests.submission.notebooks import notebook

CLEAN = "# café\ndef total(numbers):\n    return sum(numbers) + ord('é') - 233\n"
SAVED = {
    "utf-8-bom.py": CLEAN.encode("utf-8-sig"),
    "utf-16.py": CLEAN.encode("utf-16"),
    "utf-16-be.py": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16-unmarked.py": CLEAN.encode("utf-16-le"),
    "windows-1252.py": CLEAN.encode("cp1252"),
    "declared.py": ("# coding: cp850\n" + CLEAN).encode("cp850"),
    "declared-below-an-accent.py": ("# Zoé\n# -*- coding: cp850 -*-\n" + CLEAN).encode("cp850"),
    "declared-but-utf-8.py": "# coding: cp850\n" + CLEAN,
    "crlf.py": CLEAN.replace("\n", "\r\n"),
    "cr.py": CLEAN.replace("\n", "\r"),
    "no-final-newline.py": CLEAN.rstrip(),
    "UPPER.PY": CLEAN,
    "notepad.py.txt": CLEAN,
    "indented.py": textwrap.indent(CLEAN, "    "),
    "indented-with-tabs.py": textwrap.indent(CLEAN, "\t"),
    "fenced.py": f"My answer:\n```python\n{CLEAN}```\nThanks!",
    "fence-in-a-docstring.py": f'"""Use:\n```\ntotal([])\n```\n"""\n{CLEAN}',
    "cells.ipynb": notebook("%load_ext autoreload\n!pip list", "%%bash\nls -l", CLEAN, "total?"),
    "renamed-notebook.py": notebook(CLEAN),
}


def word_document():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(zipfile.ZipInfo("word/document.xml"), CLEAN)
    return data.getvalue()


@pytest.mark.parametrize("name", SAVED)
def test_a_file_is_judged_as_the_clean_file(run, name):
    report = run(SAVED[name], name)
    assert report.accepted, report.message


@pytest.mark.parametrize(
    ("cell", "python"),
    [
        ("x = (7\n% 4\n!= 3)", "x = (7\n% 4\n!= 3)"),
        ('x = """\n%s\n!"""', 'x = """\n%s\n!"""'),
        ("x = ')('  # (\n!ls", "x = ')('  # ("),
        ("if True:\n    !ls", "if True:\n    pass"),
        ("files = !ls\nx = 1", "x = 1"),
        ("%%time\nx = 1", "x = 1"),
        ("!pip install \\\n    one \\\n    two\nx = 1", "x = 1"),
    ],
)
def test_a_notebook_loses_its_magics_and_nothing_else(cell, python):
    assert submission_from("a.ipynb", notebook(cell).encode()).source.strip() == python


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("def total(numbers):\n        n = 1\n\treturn n", 3, "tab is mixed with spaces"),
        ("def total(numbers):\n    n = 1\n\treturn n", 3, "tab is mixed with spaces"),
        ("def total(numbers):\n    return\u00a05", 2, "no-break space"),
        ("def total(numbers):\n    return \u201c5\u201d", 2, "curly quote"),
        ("def total(numbers):\n    print numbers", 2, "Python 2's print"),
        ("Here:\n```\ndef total(numbers)\n    return 5\n```", 3, "Expected ':'"),
        ("    import math\ndef total(numbers):\n    return 5", 1, "Unexpected indent"),
    ],
)
def test_a_syntax_error_shows_the_line_and_names_the_cause(run, source, line, cause):
    report = run(source)
    assert report.verdict == "compile_error"
    assert report.message.startswith(f"Line {line}: ")
    assert report.message.endswith(source.split("\n")[line - 1].strip(" \t"))
    assert cause in report.message


@pytest.mark.parametrize(
    ("content", "name", "kind"),
    [
        (b"", "a.py", "is empty"),
        (b"\xef\xbb\xbf \r\n", "a.py", "is empty"),
        (b"%PDF-1.7\n\xe2\xe3", "a.py", "is a PDF"),
        (word_document(), "a.py", "is a Word document"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "a.py", "is a Word document"),
        (b"{\\rtf1\\ansi def total}", "a.py", "is an RTF"),
        (notebook(CLEAN)[:-9], "a.ipynb", "is a damaged notebook"),
    ],
    ids=["empty", "blank", "pdf", "docx", "doc", "rtf", "cut notebook"],
)
def test_a_file_without_code_is_named_for_what_it_is(run, content, name, kind):
    report = run(content, name)
    assert report.verdict == "compile_error"
    assert f"{name} {kind}" in report.message


def test_a_file_without_code_is_named_even_if_no_problem_is_given(solution):
    with pytest.raises(judge.InputError, match="is a PDF"):
        judge.run(solution(b"%PDF-1.7"))
