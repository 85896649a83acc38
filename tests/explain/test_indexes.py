import ast

import pytest

from judge.sandbox.inside.analysis.recording.indexes import lookups_in, pointers_in


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("total = a[i] + k", "a:i"),
        ("a[i] + a[i - 1] + b[i - 1]", "a:i b:i-1"),
        ("best[amount - coin]", "best:amount"),
        ("s[left : right + 1]", "s:left s:right"),
        ("g[r][c]", "g:r g::c"),
        ("self.items[self.top]", "self.items:self.top"),
        ("for i, x in enumerate(a): pass", "a:i"),
        ("for i, x in enumerate(a, 1): pass", ""),
        ("for c in range(len(g[0])): pass", "g::c"),
        ("mid = (lo + hi) // 2; a[mid]", "a:hi a:lo a:mid"),
        ("mid = lo + (hi - lo >> 1); a[mid]", "a:hi a:lo a:mid"),
        ("nr, nc = r + dr, c + dc; g[nr][nc]", "g:nr g:r g::c g::nc"),
        ("width = right - left; a[right]", "a:right"),
        ("n = len(a); last = n - 1; a[last]; a[n - 2]", "a:last"),
        ("i = 5; [a[i] for i in b]", ""),
        ("def inner(i): a[i]", ""),
        ("a[i % n] + a[f(j)]", ""),
    ],
)
def test_which_variable_indexes_what(code, expected):
    found = [
        f"{each['container']}{':' * (each['axis'] + 1)}{each['variable']}{each['offset'] or ''}"
        for each in pointers_in(ast.parse(code))
    ]
    assert sorted(found) == sorted(expected.split())


def test_the_items_that_a_line_names():
    (statement,) = ast.parse("if dp[i][j - 1] or a[f(i)]: b[0] = 1").body
    assert lookups_in(statement) == [
        {"container": "dp", "indexes": [[(1, "i")], [(1, "j"), (-1, 1)]], "is_written": False}
    ]
    assert [each["is_written"] for each in lookups_in(statement.body[0])] == [True]
