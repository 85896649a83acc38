"""The constraints that interview problems keep asking for refuse just what they should."""

import pytest

from judge.problem.constraints import Constraints, Edges
from judge.problem.signature import Parameter, Signature

OTHERS = (Parameter("n", "int"), Parameter("xs", "list[int]"))
PAIRS = "list[list[int]]"


def edges(**flags):
    return Constraints(edges=Edges("n", **flags))


@pytest.mark.parametrize(
    ("declared", "limits", "valid", "invalid"),
    [
        ("str", Constraints(sorted=True), "aab", "aba"),
        ("ListNode", Constraints(sorted=True, distinct=True), [1, 2], [1, 1]),
        ("tuple[int, int]", Constraints(sorted=True), [1, 1], [2, 1]),
        ("list[int]", Constraints(permutation=True), [2, 0, 1], [3, 1, 2]),
        ("TreeNode", Constraints(permutation=True, items=Constraints(min=1)), [2, None, 1], [1, 1]),
        ("TreeNode", Constraints(search_tree=True), [2, 1, 3], [2, 2]),
        ("TreeNode", Constraints(max_length=2), [1, None, 2], [1, 2, 3]),
        ("RandomNode", Constraints(items=Constraints(max=0)), [[0, 1], [0, 1]], [[1, 0]]),
        ("list[int]", Constraints(permutation_of="xs"), [7, 5, 5], [7, 7, 5]),
        ("list[int]", Constraints(length="2 * n - len(xs) - 2"), [0], []),
        ("list[int]", Constraints(items=Constraints(index_into="xs")), [0, 2], [0, 3]),
        ("list[int]", Constraints(items=Constraints(differs_from="n")), [2, 4], [2, 3, 4]),
        ("int", Constraints(equals="len(xs)"), 3, 2),
        ("int", Constraints(at_least="n", max=9), 3, 2),
        ("int", Constraints(item_of="xs"), 7, 6),
        ("str", Constraints(one_of=("+", 1)), "1", "-"),
        ("dict[int, int]", Constraints(keys=Constraints(at_most="n")), {"3": 9}, {"10": 0}),
        (PAIRS, edges(), [[0, 2]], [[1, 1]]),
        (PAIRS, edges(), [[0, 2]], [[0, 2, 1]]),
        (PAIRS, edges(directed=True), [[0, 1], [1, 0]], [[0, 1], [0, 1]]),
        (PAIRS, edges(loops=True, repeats=True), [[1, 1], [1, 1]], [[0, -1]]),
        (PAIRS, edges(connected=True), [[0, 1], [2, 1]], [[0, 1]]),
        (PAIRS, edges(acyclic=True), [[0, 1], [2, 1]], [[0, 1], [1, 2], [0, 2]]),
        (PAIRS, edges(acyclic=True, directed=True), [[0, 1], [1, 2], [0, 2]], [[0, 1], [1, 0]]),
        (PAIRS, edges(weight=Constraints(min=1)), [[0, 1, 1]], [[0, 1, 0]]),
    ],
)
def test_a_constraint_tells_valid_from_invalid(declared, limits, valid, invalid):
    signature = Signature("f", "int", (Parameter("value", declared, limits), *OTHERS))
    errors = [
        signature.validation_error({"value": each, "n": 3, "xs": [5, 5, 7]})
        for each in (valid, invalid)
    ]
    assert errors[0] is None and "value" in errors[1]
