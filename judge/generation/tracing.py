"""Runs a reference solution in the problem's process, and counts the branches that it takes.

The counters are put into its syntax tree, so the counts are the same on every version of Python.
"""

import ast
from collections import Counter
from collections.abc import Sequence
from types import CodeType
from typing import Any

from judge.problem import calls
from judge.problem.code import ProblemCode

TEST, OPERAND, TURN = "__test__", "__operand__", "__turn__"
# Each site has so many outcomes, and each count of an outcome falls into one of so many buckets.
OUTCOMES, BUCKETS = 3, 4
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
Trace = tuple[str, Any, int, list[int]]


class _OutOfSteps(BaseException):
    pass


def trace(
    code: ProblemCode,
    names: Sequence[str],
    inputs: calls.Inputs,
    most_steps: int,
    most_in_all: int,
    with_branches: bool,
) -> list[Trace]:
    """For each input: "returned", "raised" or "cut", the answer, the steps and the branches.

    An input is cut after `most_steps`, and all that are left are cut after `most_in_all`.
    Without branches it is several times as quick, and gives no answers.
    """
    counts = _Counts()
    turn = counts.turn if with_branches else counts.step
    counters = {TEST: counts.test, OPERAND: counts.operand, TURN: turn}
    program, namespace = _loaded(code, _Instrumenter(with_branches), counters)
    traces: list[Trace] = []
    for plain in inputs:
        if most_in_all <= 0:
            traces.append(("cut", None, most_steps + 1, []))
            continue
        counts.restart(most_steps)
        try:
            ending, answer = "returned", calls.answer_of(code, names, namespace, program, plain)
        except _OutOfSteps:
            ending, answer = "cut", None
        except Exception:
            ending, answer = "raised", None
        steps = most_steps - counts.steps_left
        traces.append((ending, answer if with_branches else None, steps, counts.branches()))
        most_in_all -= steps
    return traces


def _loaded(
    code: ProblemCode, instrumenter: "_Instrumenter", namespace: dict[str, Any]
) -> tuple[CodeType, dict[str, Any]]:
    """Afresh, so that no state of an earlier call changes the counts."""
    with open(code.file, "rb") as file:
        tree = instrumenter.visit(ast.parse(file.read(), code.file))
    program = compile(ast.fix_missing_locations(tree), code.file, "exec", dont_inherit=True)
    if code.convention.kind != "program":
        namespace |= {"__name__": code.module.__name__, "__package__": code.module.__package__}
        exec(program, namespace)
    return program, namespace


class _Counts:
    def __init__(self) -> None:
        self.restart(2**62)

    def restart(self, steps: int) -> None:
        self.steps_left = steps
        self._taken = Counter[int]()
        self._operands: dict[int, Any] = {}

    def turn(self, site: int) -> bool:
        self._taken[site] += 1
        return self.step(site)

    def step(self, _: int) -> bool:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise _OutOfSteps
        return True

    def test(self, site: int, value: Any) -> Any:
        self._taken[site + bool(value)] += 1
        return value

    def operand(self, site: int, value: Any) -> Any:
        """A tie, and a miss by one, are where `<` and `<=` part."""
        if type(value) is int:
            self._operands[site] = value
            before = self._operands.pop(site - OUTCOMES, None)
            if before is not None and -1 <= value - before <= 1:
                self._taken[site + 1 + value - before] += 1
        return value

    def branches(self) -> list[int]:
        taken = self._taken.items()
        return sorted(at * BUCKETS + min(n.bit_length(), BUCKETS) - 1 for at, n in taken)


class _Instrumenter(ast.NodeTransformer):
    def __init__(self, counts_branches: bool) -> None:
        self._sites, self._counts_branches = 0, counts_branches

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if isinstance(node, ast.If | ast.While | ast.IfExp):
            node.test = self._call(TEST, node.test)
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            node.body.insert(0, ast.Expr(self._call(TURN)))
        elif isinstance(node, ast.comprehension):
            node.ifs = [self._call(TURN), *(self._call(TEST, each) for each in node.ifs)]
        elif isinstance(node, ast.BoolOp):
            node.values[:-1] = [self._call(TEST, each) for each in node.values[:-1]]
        elif isinstance(node, ast.Compare) and isinstance(node.ops[0], ORDERINGS):
            operands = [self._call(OPERAND, each) for each in (node.left, *node.comparators)]
            node.left, *node.comparators = operands
            # A gap, so that the next comparison's first operand has none before it.
            self._sites += 1
        return node

    def _call(self, name: str, *values: ast.expr) -> ast.expr:
        if values and not self._counts_branches:
            return values[0]
        self._sites += 1
        site = ast.Constant(self._sites * OUTCOMES)
        return ast.Call(ast.Name(name, ast.Load()), [site, *values], [])
