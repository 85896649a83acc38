"""A checker of text may ignore how it is laid out, but not what it says."""

import pytest

from judge.authoring.verification import run_one_check
from tests.support.sets import SPEC, write_set

LINE = '" ".join(map(str, numbers)) + "\\n"'


def causes(root, returns, answer, is_right):
    spec = SPEC.replace("returns: int", f"returns: {returns}").replace(", expected: 0", "")
    example = '["2 3\\n", ""]' if returns != "str" else '"2 3\\n"'
    write_set(
        root,
        spec.replace("expected: 5", f"expected: {example}") + "comparison: {checker: check}\n",
        solution=f"def total(numbers):\n    return {answer}\n",
    )
    with (root / "reference/total/cases.py").open("a") as file:
        file.write("import re\n\ndef check(args, expected, got):\n")
        file.write(f"    return None if {is_right} else 'No.'\n")
    check = run_one_check(root, root / "problems/total.yaml", "checker", 0)
    assert not check.skipped
    return [each.cause for each in check.findings]


@pytest.mark.parametrize(
    ("returns", "answer", "is_right"),
    [
        ("str", LINE, "got.split() == expected.split()"),
        ("str", LINE, "re.findall('[-0-9]+', got) == re.findall('[-0-9]+', expected)"),
        ("list[str]", f"[{LINE}, '']", "' '.join(got).split() == ' '.join(expected).split()"),
    ],
)
def test_ignoring_the_layout_is_no_fault(tmp_path, returns, answer, is_right):
    assert causes(tmp_path, returns, answer, is_right) == []


def test_reading_only_the_start_is_a_fault(tmp_path):
    (cause,) = causes(tmp_path, "str", LINE, "len(expected) < 9 or got[:1] == expected[:1]")
    assert "a character added; the last character removed" in cause
