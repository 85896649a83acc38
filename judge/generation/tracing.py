"""Runs a reference solution in the problem's process, and counts the branches that it takes.

The counters are put into its syntax tree, so the counts are the same on every version of Python.
"""

import ast
from collections import Counter
from collections.abc import Sequence
from typing import Any

from judge.problem import calls
from judge.problem.code import ProblemCode

TEST, OPERAND, TURN = "__test__", "__operand__", "__turn__"
# Each site has so many outcomes, and each count of an outcome falls into one of so many buckets.
OUTCOMES, BUCKETS = 3, 4
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


class _OutOfSteps(BaseException):
    pass


def trace(
    code: ProblemCode, names: Sequence[str], inputs: calls.Inputs, most_steps: int, most_cut: int
) -> list[tuple[str, Any, int, list[int]]]:
    """For each input: "returned", "raised" or "cut", the answer, the steps and the branches.

    It stops after `most_cut` inputs that took over `most_steps`.
    """
    with open(code.file, "rb") as file:
        tree = _Instrumenter().visit(ast.parse(file.read(), code.file))
    program = compile(ast.fix_missing_locations(tree), code.file, "exec", dont_inherit=True)
    counts = _Counts()
    namespace: dict[str, Any] = {TEST: counts.test, OPERAND: counts.operand, TURN: counts.turn}
    if code.convention.kind != "program":
        namespace |= {"__name__": code.module.__name__, "__package__": code.module.__package__}
        exec(program, namespace)
    traces = []
    for plain in inputs:
        counts.restart(most_steps)
        try:
            ending, answer = "returned", calls.answer_of(code, names, namespace, program, plain)
        except _OutOfSteps:
            ending, answer, most_cut = "cut", None, most_cut - 1
        except Exception:
            ending, answer = "raised", None
        traces.append((ending, answer, most_steps - counts.steps_left, counts.branches()))
        if not most_cut:
            break
    return traces


class _Counts:
    def __init__(self) -> None:
        self.restart(2**62)

    def restart(self, steps: int) -> None:
        self.steps_left = steps
        self._taken = Counter[int]()
        self._operands: dict[int, Any] = {}

    def turn(self, site: int) -> bool:
        self._taken[site] += 1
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
    def __init__(self) -> None:
        self._sites = 0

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
        self._sites += 1
        site = ast.Constant(self._sites * OUTCOMES)
        return ast.Call(ast.Name(name, ast.Load()), [site, *values], [])
