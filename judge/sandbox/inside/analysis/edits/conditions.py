"""Conditions that may be missing, and the edits that add one to a test or around a statement."""

import ast
import itertools
from collections.abc import Iterator

from judge.sandbox.inside.analysis.edits.borrowing import Borrowed
from judge.sandbox.inside.analysis.edits.edit import Edit
from judge.sandbox.inside.analysis.edits.fragments import Fragment
from judge.sandbox.inside.analysis.edits.kinds import LINKS, SEQUENCES, inner, outer
from judge.sandbox.inside.analysis.edits.mirrors import mirror_images
from judge.sandbox.inside.analysis.edits.operators import negation
from judge.sandbox.inside.analysis.edits.source import (
    AND,
    ATOM,
    COMPARISON,
    DEFINITIONS,
    NOT,
    OR,
    Source,
    binding_of,
    is_noise,
    is_read,
    last_line,
    variables_in,
)

MAX_CONDITIONS = 250


class Conditions:
    def __init__(self, source: Source, borrowed: Borrowed, most_cost: float) -> None:
        self._source, self._borrowed, self._most = source, borrowed, most_cost
        self._by_scope: dict[ast.AST, list[Fragment]] = {}

    def within(self, scope: ast.AST) -> list[Fragment]:
        """The cheapest first."""
        if scope not in self._by_scope:
            visible, found = self._source.variables(scope).keys(), dict[str, Fragment]()
            every = itertools.chain(self._written(), _usual(self._source, scope))
            for each in sorted(every, key=lambda each: each.cost):
                if each.reads <= visible:
                    found.setdefault(each.text, each)
            self._by_scope[scope] = list(found.values())[:MAX_CONDITIONS]
        return self._by_scope[scope]

    def edits(self) -> Iterator[Edit]:
        source = self._source
        for node in source.expressions:
            parent = source.parents[node]
            is_answer = isinstance(parent, ast.Return) and source.kind(node) == "bool"
            if (is_answer or source.is_test(node)) and not isinstance(parent, ast.UnaryOp):
                yield from self._with_test(node)
        for statement in source.statements:
            is_plain = not (isinstance(statement, DEFINITIONS) or is_noise(statement))
            if (
                is_plain
                and source.has_own_lines(statement)
                and last_line(statement) < statement.lineno + 3
            ):
                yield from self._around(statement)

    def _written(self) -> Iterator[Fragment]:
        source = self._source
        known = {
            name for scope in (source.tree, *source.functions) for name in source.variables(scope)
        }
        texts = [(0.3 + each.cost, each.text) for each in self._borrowed.tests]
        for node in source.expressions:
            if source.is_test(node) and "\n" not in (text := source.of(node)):
                texts += [(1.5, text), *((1.0, each) for each in mirror_images(source, text))]
        for cost, text in texts:
            piece = Source(f"if ({text}): pass\n", {})
            node = piece.expressions[0]
            reads = frozenset(known.intersection(variables_in(node)))
            yield Fragment(cost, text, reads, binding=binding_of(node))
            opposite, binding = negation(piece, node)
            yield Fragment(cost + 0.5, opposite, reads, binding=binding)

    def _near(self, node: ast.expr | ast.stmt, cost: float) -> Iterator[tuple[float, Fragment]]:
        """Those that can be tested there. One about the same variables is likelier."""
        source = self._source
        scope, statement = source.function_of(node), source.statement_of(node)
        variables, loop = source.variables(scope), source.loop_of(node)
        here, below = set(variables_in(node)), set(variables_in(statement))
        last = last_line(loop) if loop else node.lineno
        for each in self.within(scope):
            if cost + each.cost > self._most:
                break
            set_on = max((variables[name] for name in each.reads), default=0)
            total = cost + each.cost + (set_on > node.lineno) * 1.5
            total += sum(0.3 if name in below else 0.8 for name in each.reads - here)
            if set_on <= last and total <= self._most:
                yield total, each

    def _with_test(self, node: ast.expr) -> Iterator[Edit]:
        source, parent = self._source, self._source.parents[node]
        for cost, each in self._near(node, 3.5):
            parts = parent.values if isinstance(parent, ast.BoolOp) else [node]
            if any(each.text == source.of(part) for part in parts):
                continue
            is_constant = isinstance(node, ast.Constant)
            yield source.replace(
                cost + (-1.5 if is_constant else 0.7), node, each.text, each.binding
            )
            for word, binding in () if is_constant else (("and", AND), ("or", OR)):
                if _is_covered(parent, node, binding):
                    continue
                new = f"({each.text})" if each.binding < binding else each.text
                old, extra = source.of(node, binding), 0.3 * (word == "or")
                extra += 1.5 * (isinstance(parent, ast.BoolOp) and binding != binding_of(parent))
                slip = f"{each.text} {word}"
                yield source.replace(cost + extra, node, f"{new} {word} {old}", binding, slip)
                yield source.replace(
                    cost + extra + 0.7, node, f"{old} {word} {new}", binding, f"{slip}."
                )

    def _around(self, statement: ast.stmt) -> Iterator[Edit]:
        source = self._source
        margin, siblings = source.margin(statement), source.block_of[statement].statements
        rest = siblings[siblings.index(statement) :]
        for count, last in enumerate(rest[:3]):
            inside = source.at_margin(statement, margin + source.indent, last)
            for cost, each in self._near(statement, 4 + count * (0.7 if last is rest[-1] else 1.5)):
                splice = (
                    *source.whole_lines(statement, last),
                    f"{margin}if {each.text}:\n{inside}",
                )
                yield Edit(cost, (splice,), (statement.lineno,))


def _is_covered(parent: ast.AST, node: ast.expr, binding: int) -> bool:
    """Whether a condition beside the whole test, or beside its last part, does much the same."""
    if not isinstance(parent, ast.BoolOp) or node is parent.values[-1]:
        return False
    return node is parent.values[0] or binding != binding_of(parent)


def _usual(source: Source, scope: ast.AST) -> Iterator[Fragment]:
    """What is commonly asked of each kind of variable."""
    kinds = {name: source.kind_of_variable(name) for name in source.variables(scope)}
    numbers = [name for name, kind in kinds.items() if kind == "int"]
    sized = [name for name, kind in kinds.items() if outer(kind) in (*SEQUENCES, "set", "dict")]

    def test(cost: float, text: str, *names: str) -> Fragment:
        binding = NOT if text.startswith("not ") else COMPARISON if " " in text else ATOM
        return Fragment(cost, text, frozenset(names), binding=binding)

    for name, kind in kinds.items():
        if kind != "function":
            cost = 2 if kind == "int" else 0.6
            yield from (test(cost, each, name) for each in (name, f"not {name}"))
        for link in LINKS if kind == "node" else ():
            if f".{link}" in source.text:
                yield from (test(1.2, f"{word}{name}.{link}", name) for word in ("", "not "))
    for name in numbers:
        for at, bound in enumerate(("== 0", "> 0", "< 0", ">= 0", "== 1", "<= 1", "!= 0", "== -1")):
            yield test(1.3 + at / 6, f"{name} {bound}", name)
        for whole, (cost, op) in itertools.product(sized, ((1.5, "<"), (2, ">="), (2, "=="))):
            yield test(cost, f"{name} {op} len({whole})", name, whole)
    for one, other in itertools.combinations(numbers, 2):
        for cost, op in (1.8, "<"), (1.8, ">"), (1.9, "<="), (1.9, ">="), (2, "=="), (2, "!="):
            yield test(cost, f"{one} {op} {other}", one, other)
    for name in sized:
        yield from (test(1.5, f"len({name}) {each}", name) for each in ("== 1", "< 2", "> 1"))
    for one, other in itertools.permutations(sized, 2):
        for cost, op in (1.5, "!="), (1.7, ">"), (2.2, "=="):
            yield test(cost, f"len({one}) {op} len({other})", one, other)
    for table in (name for name, kind in kinds.items() if outer(kind) in ("set", "dict")):
        wanted = inner(kinds[table]) if outer(kinds[table]) == "set" else ""
        for cost, key, names in keys_of(source, scope, table):
            if not wanted or outer(kinds.get(key, wanted)) == outer(wanted):
                for word in "in", "not in":
                    yield test(0.6 + cost, f"{key} {word} {table}", table, *names)
    yield from _about_items(source, scope)


def keys_of(source: Source, scope: ast.AST, table: str) -> Iterator[tuple[float, str, list[str]]]:
    """What may be looked up in it or added to it, with a cost and its variables."""
    variables = source.variables(scope)
    for name in variables:
        if name != table and outer(source.kind_of_variable(name)) in (
            "int",
            "str",
            "node",
            "tuple",
            "",
        ):
            yield 1.0, name, [name]
    for node in source.expressions:
        names = [each for each in variables_in(node) if each in variables]
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield 1.3, source.of(node), []
        if not names or not is_read(node) or source.function_of(node) is not scope:
            continue
        match source.parents[node]:
            case ast.Compare(left=key, comparators=[whole]) | ast.Subscript(slice=key, value=whole):
                if key is node and source.of(whole) == table and not isinstance(key, ast.Slice):
                    yield 0.0, source.of(node, COMPARISON + 1), names
        if isinstance(node, ast.Tuple | ast.Subscript) or getattr(node, "attr", "") == "val":
            yield 1.3, source.of(node, COMPARISON + 1), names


def _about_items(source: Source, scope: ast.AST) -> Iterator[Fragment]:
    for node in source.expressions:
        if not isinstance(node, ast.Subscript) or source.function_of(node) is not scope:
            continue
        if isinstance(node.slice, ast.Slice) or not variables_in(node.slice):
            continue
        text, whole, index = source.of(node), source.of(node.value, ATOM), source.of(node.slice)
        reads = frozenset(source.variables(scope).keys() & variables_in(node))
        tests = [(2.0, text, ATOM), (2.0, f"not {text}", NOT)]
        if outer(source.kind(node.value)) in SEQUENCES:
            tests += [
                (1.0, f"{index} < len({whole})", COMPARISON),
                (1.3, f"{index} >= 0", COMPARISON),
            ]
            tests.append((1.8, f"0 <= {index} < len({whole})", COMPARISON))
            if isinstance(node.slice, ast.Name):
                tests.append((1.8, f"{index} > 0 and {text} == {whole}[{index} - 1]", AND))
        yield from (Fragment(cost, each, reads, binding=binding) for cost, each, binding in tests)
