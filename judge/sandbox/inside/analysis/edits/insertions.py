"""Edits that add a forgotten statement or guard, each where it most likely belongs."""

import ast
import itertools
import math
from collections import Counter
from collections.abc import Iterator, Mapping

from judge.sandbox.inside.analysis.edits.blocks import Gap
from judge.sandbox.inside.analysis.edits.borrowing import Borrowed
from judge.sandbox.inside.analysis.edits.conditions import Conditions
from judge.sandbox.inside.analysis.edits.edit import Edit
from judge.sandbox.inside.analysis.edits.effects import changes_in
from judge.sandbox.inside.analysis.edits.fragments import (
    Fragment,
    header,
    similarity,
    with_margin,
    words,
)
from judge.sandbox.inside.analysis.edits.kinds import outer
from judge.sandbox.inside.analysis.edits.source import LOOPS, Source, last_line, variables_in
from judge.sandbox.inside.analysis.edits.statements import own_statements

STATEMENT_COST, GUARD_COST, CHARACTERS_PER_COST = 2.7, 3.0, 50
# By the kind that a function returns.
EARLY_RESULTS = {
    "int": ("0", "-1", "1"),
    "bool": ("False", "True"),
    "str": ('""',),
    "list": ("[]",),
    "node": ("None",),
}


def edits(
    source: Source,
    gaps: list[Gap],
    line_costs: Mapping[int, float],
    borrowed: Borrowed,
    conditions: Conditions,
    most: float,
) -> Iterator[Edit]:
    changes = changes_in(source.tree)
    scopes = dict.fromkeys(each.scope for each in gaps)
    statements = {each: [*borrowed.statements, *own_statements(source, each)] for each in scopes}
    for gap in gaps:
        beside = filter(None, (gap.before, gap.after))
        suspicion = min(line_costs[each.lineno] for each in beside)
        is_idle = gap.scope is source.tree and bool(source.functions) and not _is_program(source)
        if suspicion == math.inf or is_idle:
            continue
        place = _Place(source, gap, changes, most)
        # The last line of a block above has little to do with what follows the block.
        line = gap.after.lineno if gap.after and hasattr(gap.before, "body") else gap.line
        costed = itertools.chain(
            ((place.cost_of(each), each.text) for each in statements[gap.scope]),
            place.guards(conditions.within(gap.scope)),
        )
        for cost, text in costed:
            if cost + suspicion <= most:
                splice = gap.offset, gap.offset, with_margin(source, text, gap.margin)
                yield Edit(cost + suspicion, (splice,), (line,), "", cost)


def _is_program(source: Source) -> bool:
    return any(isinstance(each, (*LOOPS, ast.Expr)) for each in source.tree.body)


class _Place:
    def __init__(self, source: Source, gap: Gap, changes: Counter[str], most: float) -> None:
        self._source, self._gap, self._most = source, gap, most
        owner = gap.block.owner
        self._loop = loop = source.loop_of(owner)
        self._neighbours = [words(header(source, each)) for each in (gap.before, gap.after, owner)]
        self._above = header(source, gap.before).strip()
        variables = source.variables(gap.scope)
        self._beside = frozenset().union(*self._neighbours)
        self._in_block = set(variables_in(owner))
        last = last_line(loop) if loop else gap.line
        self._settable = {name for name, line in variables.items() if line <= last}
        self._set = {name for name, line in variables.items() if line <= gap.line}
        # Set once and never again, or tested by a loop that never changes them.
        self._neglected = {name for name in variables if changes[name] == 1} & _start_values(source)
        if isinstance(loop, ast.While):
            self._neglected |= set(variables_in(loop.test)) - changes_in(loop).keys()
            self._neglected |= _indexes(loop) - changes_in(loop).keys()
        self._unused = {name for name in variables if not source.reads[name]}
        self._is_end = gap.after is None and owner is gap.scope

    def cost_of(self, statement: Fragment) -> float:
        cost = STATEMENT_COST + statement.cost + self._distance(statement)
        if cost > self._most + 3:
            return cost
        gap, first_word = self._gap, statement.text.partition(" ")[0]
        target, is_assignment, value = statement.text.partition(" = ")
        if is_assignment and target not in value and self._above.startswith(f"{target} = "):
            # It would undo the line above, which is then the one to change.
            return math.inf
        if first_word in ("return", "break", "continue"):
            # Before other code, a jump would put an answer of its own in that code's place.
            if gap.after or (first_word != "return" and not self._loop):
                return math.inf
            cost -= 2.5 * self._is_end
        cost -= 2 * (not self._neglected.isdisjoint(statement.writes))
        cost -= 1 * (not self._unused.isdisjoint(statement.reads))
        cost += 0.3 * bool(gap.before and gap.after) + len(statement.text) / CHARACTERS_PER_COST
        if statement.neighbours:
            likeness = sorted(map(similarity, statement.neighbours, self._neighbours))
            cost += 1.5 - 1.5 * likeness[-1] - 1.5 * likeness[-2]
        return cost

    def guards(self, conditions: list[Fragment]) -> Iterator[tuple[float, str]]:
        gap, jumps = self._gap, self._jumps()
        if gap.after is None and not self._loop:
            return
        extra = 0 if gap.before is None else 0.6 if isinstance(gap.before, ast.Assign) else 1.2
        for condition in conditions:
            cost = GUARD_COST + extra + condition.cost + self._distance(condition)
            if cost <= self._most:
                for more, jump in jumps:
                    yield cost + more, f"if {condition.text}:\n\t{jump}"

    def _distance(self, fragment: Fragment) -> float:
        """Of its variables from this place."""
        if not fragment.reads <= self._settable:
            return math.inf
        cost = 1.5 * (not fragment.reads <= self._set)
        for name in fragment.reads:
            is_beside = name.removeprefix("self.") in self._beside
            cost += 0 if is_beside else 0.3 if name in self._in_block else 0.6
        return cost

    def _jumps(self) -> list[tuple[float, str]]:
        source, scope = self._source, self._gap.scope
        returns = [
            each
            for each in source.statements
            if isinstance(each, ast.Return) and source.function_of(each) is scope
        ]
        given = [each.value for each in returns if each.value]
        kind = source.kinds.get(f"{getattr(scope, 'name', '')}()", "")
        kind = outer(kind or next(filter(None, map(source.kind, given)), ""))
        results = {each: 0.3 * at for at, each in enumerate(EARLY_RESULTS.get(kind, ()))}
        for each in given:
            if isinstance(each, ast.Name | ast.Constant):
                results.setdefault(source.of(each), 0.7)
        for name in sorted(self._set):
            own = source.kind_of_variable(name)
            if kind and outer(own) == kind:
                results.setdefault(name, 1.3)
            elif own == f"list:{kind}" or (kind == "int" and own == "list"):
                results.setdefault(f"{name}[0]", 1.2)
        extra = 0.6 * bool(self._loop)
        jumps = [(cost + extra, f"return {each}") for each, cost in results.items()]
        jumps += [(extra, "return")] * (not results or len(given) < len(returns))
        return jumps + [(0.0, "continue"), (0.4, "break")] * bool(self._loop)


def _start_values(source: Source) -> set[str]:
    """Variables that are given a value that nothing would be left with."""
    found: set[str] = set()
    for node in source.statements:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            parts = getattr(node.value, "elts", None) or [node.value]
            is_measure = all(source.of(each).startswith("len(") for each in parts)
            if not is_measure and not isinstance(node.value, ast.Subscript):
                found |= changes_in(node).keys()
    return found


def _indexes(loop: ast.While) -> set[str]:
    subscripts = (each for each in ast.walk(loop) if isinstance(each, ast.Subscript))
    return {name for each in subscripts for name in variables_in(each.slice)}
