"""Statements that may have been forgotten, made from the solution's own code and variables."""

import ast
import itertools
from collections.abc import Iterator

from judge.sandbox.inside.analysis.edits.conditions import keys_of
from judge.sandbox.inside.analysis.edits.effects import changes_in
from judge.sandbox.inside.analysis.edits.fragments import Fragment, without_margin
from judge.sandbox.inside.analysis.edits.kinds import LINKS, alike, called_name, inner, outer
from judge.sandbox.inside.analysis.edits.mirrors import mirror_images
from judge.sandbox.inside.analysis.edits.operators import symbol
from judge.sandbox.inside.analysis.edits.source import (
    CONDITIONAL,
    DEFINITIONS,
    Source,
    is_noise,
    is_read,
    last_line,
    tokens,
    variables_in,
)

MAX_COPIED_LINES = 3
MAX_VALUE_TOKENS = 10
STARTS = ("0", "[]", "None", "1", "set()", "{}", '""', "True", "False")
Idea = tuple[float, str]


def own_statements(source: Source, scope: ast.AST) -> Iterator[Fragment]:
    visible = source.variables(scope)
    every = itertools.chain(_copies(source), _undoings(source), _usual(source, scope))
    costs: dict[str, float] = {}
    for cost, text in every:
        costs[text] = min(cost, costs.get(text, cost))
    for text, cost in costs.items():
        try:
            tree = ast.parse(text)
        except SyntaxError:
            continue
        reads = frozenset(visible.keys() & variables_in(tree))
        yield Fragment(cost, text, reads, frozenset(changes_in(tree)))


def _copies(source: Source) -> Iterator[Idea]:
    """What is done in one place may be due in another, or for the other side too."""
    for node in source.statements:
        is_short = last_line(node) - node.lineno < MAX_COPIED_LINES
        is_inert = isinstance(node, (*DEFINITIONS, ast.Import, ast.ImportFrom)) or is_noise(node)
        if is_short and not is_inert:
            text = without_margin(source, node, source.of(node))
            text = text.removeprefix("el" * source.is_elif(node))
            yield 1.2, text
            yield from (
                (1.0, each) for each in mirror_images(source, text) if each not in source.text
            )
    for block in source.blocks:
        for pair in itertools.pairwise(block.statements):
            if all(each.lineno == last_line(each) and not is_noise(each) for each in pair):
                yield 3, "\n".join(map(source.of, pair))


def _undoings(source: Source) -> Iterator[Idea]:
    """As a search takes back a choice, or a window lets go of an item."""
    for node in source.statements:
        texts = []
        match node:
            case ast.AugAssign(target=target, op=ast.Add() | ast.Sub() as op, value=value):
                sign = "-" if symbol(op) == "+" else "+"
                texts = [f"{source.of(target)} {sign}= {source.of(value)}"]
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=whole), args=[item]) as call):
                undoing = {"append": "pop()", "add": f"remove({source.of(item, CONDITIONAL)})"}
                undoing["remove"] = undoing["discard"] = f"add({source.of(item, CONDITIONAL)})"
                texts = [f"{source.of(whole)}.{undoing.get(called_name(call), 'clear()')}"]
            case ast.Assign(targets=[ast.Subscript() as target], value=value):
                is_flag = source.kind(value) == "bool"
                values = ["False", "True"] if is_flag else _values_like(source, node, target)
                texts = [f"{source.of(target)} = {each}" for each in values]
                texts.append(f"del {source.of(target)}")
        for text in texts:
            yield 0.5 + 0.2 * len(texts), text
            yield from ((1.5, each) for each in mirror_images(source, text))


def _values_like(source: Source, at: ast.AST, target: ast.expr) -> list[str]:
    kind = source.kind(target)
    constants = (each for each in source.expressions if isinstance(each, ast.Constant))
    found = [source.of(each) for each in constants if source.kind(each) == kind]
    variables = source.variables(source.function_of(at))
    found += (each for each in variables if alike(source.kind_of_variable(each), kind))
    return list(dict.fromkeys(found))


def _usual(source: Source, scope: ast.AST) -> Iterator[Idea]:
    """What is commonly done with each kind of variable."""
    kinds = {name: source.kind_of_variable(name) for name in source.variables(scope)}
    values = {name: (0.0, kind) for name, kind in kinds.items() if kind != "function"}
    for node in source.expressions:
        is_compound = isinstance(node, ast.Subscript | ast.Attribute | ast.BinOp | ast.Tuple)
        if is_compound and is_read(node) and source.function_of(node) is scope:
            text, kind = source.of(node, CONDITIONAL), source.kind(node)
            if kind and len(tokens(text)) <= MAX_VALUE_TOKENS:
                values.setdefault(text, (0.6, kind))
                if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
                    yield from (
                        (2.5, f"{text} = {each}") for each in _values_like(source, node, node)
                    )
                    yield from ((2.5, f"{text} {each}= 1") for each in "+-" * (kind == "int"))
    for name, kind in kinds.items():
        alikes = [
            (extra, text)
            for text, (extra, other) in values.items()
            if text != name and (alike(kind, other) or "" in (kind, other))
        ]
        yield from ((1.8 + extra, f"{name} = {text}") for extra, text in alikes)
        yield from _for_kind(source, scope, name, alikes, values)
        yield 1.5, f"return {name}"
    yield from (
        (1.5, f"return {each}") for each in ("True", "False", "-1", "0", "[]", "None", '""')
    )
    yield from ((1.2, each) for each in ("return", "break", "continue"))
    for name in sorted(source.reads.keys() - kinds.keys()):
        if name.startswith("self.") or name in source.kinds:
            continue
        yield from ((4, f"{name} = {each}") for each in STARTS)


def _for_kind(
    source: Source,
    scope: ast.AST,
    name: str,
    alikes: list[Idea],
    values: dict[str, tuple[float, str]],
) -> Iterator[Idea]:
    kind = source.kind_of_variable(name)
    items = [
        (extra + 0.5 * (not inner(kind)), text)
        for text, (extra, other) in values.items()
        if text != name and (not inner(kind) or outer(other) == outer(inner(kind)))
    ]
    match outer(kind):
        case "int":
            yield from ((1, f"{name} += 1"), (1.2, f"{name} -= 1"), (1.8, f"{name} = 0"))
            for each in "= 1", "//= 10", "//= 2", ">>= 1", "*= 2", f"= -{name}", f"= abs({name})":
                yield 2.6, f"{name} {each}"
            for extra, text in alikes:
                yield from ((2 + extra, f"{name} += {text}"), (2.3 + extra, f"{name} -= {text}"))
                yield from (
                    (2.2 + extra, f"{name} = {best}({name}, {text})") for best in ("max", "min")
                )
                yield from ((3 + extra, f"{name} = {text} {step} 1") for step in "+-")
                yield 3.3 + extra, f"{name} %= {text}"
        case "bool":
            yield from ((1, f"{name} = {each}") for each in ("True", "False", f"not {name}"))
        case "str":
            yield from ((2, f"{name} = {each}") for each in ('""', f"{name}.lower()"))
            yield from ((2.2 + extra, f"{name} += {text}") for extra, text in alikes)
        case "node" | "":
            yield 2.5, f"{name} = None"
            for link in (each for each in LINKS if f".{each}" in source.text):
                yield from ((1, f"{name} = {name}.{link}"), (1.3, f"{name}.{link} = None"))
                for extra, text in alikes:
                    yield 2 + extra, f"{name}.{link} = {text}"
                    yield 3.2 + extra, f"{name}.{link}.{link} = {text}"
        case "list" | "deque":
            heaps = "heapq." * ("from heapq" not in source.text)
            is_heap = "heap" in source.text
            for each in (
                "sort()",
                "pop()",
                "reverse()",
                "popleft()" if "deque" in kind else "pop(0)",
            ):
                yield 1.3, f"{name}.{each}"
            yield from ((2.3, f"{name} = []"), (2.5, f"{name}.sort(reverse=True)"))
            yield from ((1, f"{heaps}{each}({name})") for each in ("heapify", "heappop") * is_heap)
            for extra, text in items:
                yield 1.8 + extra, f"{name}.append({text})"
                yield from [(2 + extra, f"{heaps}heappush({name}, {text})")] * is_heap
            first = f"{name}[0][0]" if inner(kind).startswith("list") else f"{name}[0]"
            yield from ((2, f"{first} = {each}") for each in ("0", "1", "True"))
        case "set":
            yield 2.5, f"{name}.clear()"
            for extra, key, _ in keys_of(source, scope, name):
                yield from (
                    (1 + extra, f"{name}.add({key})"),
                    (1.5 + extra, f"{name}.remove({key})"),
                )
        case "dict":
            for extra, key, _ in keys_of(source, scope, name):
                yield from (
                    (1.8 + extra, f"del {name}[{key}]"),
                    (2 + extra, f"{name}[{key}] = True"),
                )
                yield from ((2 + extra, f"{name}[{key}] {sign}= 1") for sign in "+-")
                yield 2 + extra, f"{name}[{key}] = {name}.get({key}, 0) + 1"
                yield from [(1 + extra, f"{name}.move_to_end({key})")] * (
                    "OrderedDict" in source.text
                )
                for more, text in items:
                    yield 1.5 + 1.5 * extra + more, f"{name}[{key}] = {text}"
