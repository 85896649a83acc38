"""Inputs that weak test sets miss are among the cases, with the right answers."""

import pytest

from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache

AROUND_ZERO = ["1000", "9000", "0100", "0900", "0010", "0090", "0001", "0009"]
ROWS = [
    ("chain-transform", ["cold", "warm", ["cold", "cord", "card", "ward", "warm", "wolf"]], 5),
    ("chain-transform", ["fizz", "buzz", ["fuzz", "buzz"]], 3),
    ("chain-transform", ["cat", "dog", ["cot", "cog"]], 0),
    ("chain-transform", ["xx", "yw", ["yy", "yw", "wy", "wx", "xy"]], 4),
    *(("knight-moves", [x, y], 2) for x in (1, -1) for y in (1, -1)),
    ("knight-moves", [1, 0], 3),
    ("knight-moves", [2, 2], 4),
    ("knight-moves", [0, -300], 150),
    ("combination-lock", [["0100", "0020", "0110", "9120"], "0120"], 5),
    ("combination-lock", [["0000"], "0001"], -1),
    ("combination-lock", [AROUND_ZERO, "0033"], -1),
    ("combination-lock", [["4444"], "0909"], 2),
    ("combination-lock", [["4444"], "0000"], 0),
    ("combination-lock", [["1221", "2121", "2211"], "2221"], 7),
    ("spreading-rot", [[[2, 0, 1], [1, 0, 1]]], -1),
    ("nearest-zero", [[[1, 1]] * 24 + [[0, 0]]], [[rows, rows] for rows in range(24, -1, -1)]),
]


@pytest.mark.parametrize(("problem", "args", "answer"), ROWS)
def test_row_is_a_case(problem, args, answer):
    spec = ProblemSet(None, Cache()).get(problem).spec
    cases = [case for group in spec.all_groups for case in group.cases]
    assert (args, answer) in [(list(case.args.values()), case.expected) for case in cases]
