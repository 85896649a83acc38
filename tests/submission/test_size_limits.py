import pytest

import judge
from judge.submission.reading import MAX_FILE_BYTES, MAX_SOURCE_BYTES, submission_from
from tests.submission.notebooks import notebook
from tests.support.sets import SOLUTION

NEARLY_FULL = MAX_SOURCE_BYTES - 100
TOO_MUCH = {
    "long.py": (SOLUTION.ljust(MAX_SOURCE_BYTES + 1, "#"), "over 256 KiB of code"),
    "long.ipynb": (notebook("#" * NEARLY_FULL, "#" * 200), "over 256 KiB of code"),
    "cells.ipynb": (notebook(*[""] * 10_000), "over 10,000 cells"),
    "brackets.py": ("x = " + "(" * 100_000, "Too many nested parentheses"),
    "blocks.py": ("".join(" " * n + "if x:\n" for n in range(200)), "levels of indentation"),
    "sum.py": ("x = 1" + "+1" * 100_000, "nested too deeply"),
    "signs.py": ("x = " + "-" * 200_000 + "1", "nested too deeply"),
    "nested.ipynb": ('{"metadata":' + "[" * 1_000_000, "damaged notebook"),
}
# Each would take a careless regular expression quadratic time.
AWKWARD = {
    "fence.py": "```" + " " * NEARLY_FULL + "!",
    "quotes.ipynb": '"' + '\\"' * (NEARLY_FULL // 2),
    "spaces.ipynb": " " * NEARLY_FULL + "x",
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_file_past_a_limit_is_refused(run, name):
    content, cause = TOO_MUCH[name]
    report = run(content, name)
    assert report.verdict == "compile_error"
    assert cause in report.message


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_text_is_read(name):
    source = AWKWARD[name]
    content = notebook(source) if name.endswith(".ipynb") else source
    submission = submission_from(name, content.encode())
    assert (submission.defect, submission.source.strip()) == (None, source.strip())


def test_a_file_at_the_limit_is_judged(run):
    assert run(SOLUTION.ljust(MAX_SOURCE_BYTES, "#")).accepted


def test_a_notebooks_pictures_do_not_count_as_code(run):
    picture = f'"outputs": [{{"data": {{"image/png": "{"A" * (4 << 20)}"}}}}]'
    assert run(notebook(SOLUTION).replace('"outputs": []', picture), "a.ipynb").accepted


def test_an_enormous_file_is_not_read(run):
    with pytest.raises(judge.InputError, match="larger than 32 MiB"):
        run(bytes(MAX_FILE_BYTES + 1), "a.ipynb")
