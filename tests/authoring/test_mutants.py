"""Each operator applies at every site, and changes one site at a time."""

import ast

import pytest

from judge.authoring.mutants import mutants_of


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a < b", ["a <= b", "a > b"]),
        ("a >= b", ["a > b", "a <= b"]),
        ("a == b", ["a != b"]),
        ("a not in b", ["a in b"]),
        ("a is b", ["a is not b"]),
        ("a < b < c", ["a < b", "b < c", "a <= b < c", "a < b <= c"]),
        ("a + b", ["a - b"]),
        ("a // b", ["a * b"]),
        ("a << b", ["a >> b"]),
        ("a and b", ["a or b", "a", "b"]),
        ("not a", ["a"]),
        ("-a", ["a"]),
        ("0", ["1", "-1"]),
        ("True", ["False"]),
        ("'abc'", ["'ab'"]),
        ("[a, b]", ["[a]", "[b]"]),
        ("a if b else c", ["a if True else c", "a if False else c"]),
        ("[a for a in b if c]", ["[a for a in b]"]),
        ("q.popleft()", ["q.pop()"]),
        ("q.appendleft(a)", ["q.append(a)"]),
        ("heapq.heappop(q)", ["q.pop()"]),
        ("heappush(q, a)", ["q.append(a)"]),
        ("min(a, key=b)", ["max(a, key=b)"]),
        ("sorted(a, key=b)", ["list(a)"]),
        ("abs(a)", ["a"]),
        ("range(a)", ["range(1, a)", "range(a - 1)"]),
    ],
)
def test_an_operator_applies_at_every_site(before, after):
    template = "x = {}\nclass S:\n    def f(self):\n        return g({}, lambda: {})"
    sources = {mutant.source for mutant in mutants_of(template.format(*[before] * 3))}
    for site in range(3):
        for changed in after:
            parts = [changed if at == site else before for at in range(3)]
            assert ast.unparse(ast.parse(template.format(*parts))) in sources


def test_mutants_have_the_names_and_lines_that_specs_record():
    source = "for a in b:\n    if a:\n        break\n    f(a)\n    g(a)\n    f(a)\n"
    assert [(mutant.line, mutant.name) for mutant in mutants_of(source)] == [
        (2, "always: if a"),
        (2, "never: if a"),
        (3, "continue"),
        (3, "without: break"),
        (4, "without: f(a)"),
        (5, "without: g(a)"),
        (6, "without: f(a) (#2)"),
    ]


def test_docstrings_and_annotations_are_left_alone():
    source = 'def f(a: "list[int]") -> int | None:\n    """Words."""\n    return a\n'
    assert [mutant.name for mutant in mutants_of(source)] == ["without: return a"]
