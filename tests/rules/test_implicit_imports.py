"""`implicit_imports: false`."""

import pytest

from tests.rules.ruled import got


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("deque(a)", "add `from collections import deque`"),
        ("Counter(a)", "add `from collections import Counter`"),
        ("heapq.heapify(a)", "add `import heapq`"),
        ("a = inf", "add `from math import inf`"),
        ("xrange(3)", "write `range`"),
    ],
)
def test_the_error_says_which_import_to_add(ruled, code, advice):
    assert ruled.body(code).accepted
    report = ruled.body(code, implicit_imports=False)
    assert report.verdict == "runtime_error"
    assert "NameError" in report.message and advice in report.message


def test_so_it_does_while_the_file_loads(ruled):
    source = "@cache\ndef echo(n):\n    return ''"
    assert "add `from functools import cache`" in ruled.file(source, implicit_imports=False).message


def test_and_for_a_programs_streams(ruled):
    report = ruled.file("print(stdin.read())", problem="program", implicit_imports=False)
    assert "add `from sys import stdin`" in report.message


def test_imports_builtins_and_node_classes_work(ruled):
    code = "from collections import deque\na = deque(a).pop(), pow(2, 3), TreeNode(1).val"
    assert got(ruled.body(code, implicit_imports=False)) == "(2, 8, 1)"


def test_nobody_is_told_to_import_what_is_banned(ruled):
    for code in "heappush(a, 1)", "heapq.heapify(a)":
        assert ruled.body(code, ["heapq"], implicit_imports=False).verdict == "forbidden"


def test_a_plain_typo_gets_no_advice(ruled):
    assert "import" not in ruled.body("dequeue(a)", implicit_imports=False).message
