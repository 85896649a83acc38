"""Statements and expressions of the accepted solutions, reworded in a learner's own names."""

import ast
import builtins
import contextlib
import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from judge.sandbox.inside.analysis.edits.edit import Edit, applied
from judge.sandbox.inside.analysis.edits.effects import changes_in
from judge.sandbox.inside.analysis.edits.fragments import (
    Fragment,
    header,
    similarity,
    without_margin,
    words,
)
from judge.sandbox.inside.analysis.edits.source import (
    DEFINITIONS,
    Source,
    binding_of,
    is_noise,
    is_read,
    last_line,
    tokens,
    variable_name,
)

MAX_BORROWED_LINES = 4
READINGS, NAMES_TRIED = 8, 4
MAX_READING_COST = 4.5
# So much of a solution, as a share of its tokens, would be the answer and not a repair.
MAX_SHARE = 0.4
LEAST_SIMILARITY = 0.3
UNKNOWN_NAME_COST = 2.5
Piece = ast.expr | ast.stmt
# By a name in the accepted solution: the learner's names that it may be, with their costs.
Names = dict[str, list[tuple[float, str]]]


class Borrowed:
    def __init__(self, source: Source, models: tuple[str, ...]) -> None:
        self._source = source
        self.statements: list[Fragment] = []
        self.tests: list[Fragment] = []
        self.constants: list[str] = []
        self._by_role: dict[str, list[Fragment]] = defaultdict(list)
        self.sorts = any("sort" in each for each in models)
        self._known = {*source.reads, *vars(builtins), "self"}
        uses = _uses(source)
        for text in models:
            with contextlib.suppress(SyntaxError):
                model = Source(f"{text}\n", {})
                self._borrow(model, _counterparts(source, uses, model))

    def replacements(self) -> Iterator[Edit]:
        """Of what the learner wrote, by what has the same role there and is much like it."""
        source = self._source
        for node in source.pieces:
            if not (role := _role(source, node)):
                continue
            own, visible = words(source.of(node)), source.variables(source.function_of(node))
            for each in self._by_role[role]:
                likeness = similarity(own, each.neighbours[0])
                if likeness >= LEAST_SIMILARITY and each.reads <= visible.keys():
                    cost = 2.5 + each.cost + 3 * (1 - likeness)
                    yield source.replace(cost, node, each.text, each.binding)

    def _has_unknown_name(self, node: Piece, names: Names) -> bool:
        """One such as `inf`, which the judge supplies but the learner's own Python would not."""
        used = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)} - names.keys()
        return not used <= self._known

    def _borrow(self, model: Source, names: Names) -> None:
        bodies = (each.body for each in model.functions if model.function_of(each) is model.tree)
        code = [each for body in bodies for each in body if not is_noise(each)] or model.tree.body
        longest = MAX_SHARE * sum(len(tokens(model.of(each))) for each in code)
        for node in model.pieces:
            text, role = model.of(node), _role(model, node)
            if isinstance(node, ast.Constant):
                self.constants += [text] * (len(text) < 20)
            if len(tokens(text)) > longest or isinstance(node, ast.Constant) or ":=" in text:
                continue
            is_statement = isinstance(node, ast.stmt) and _can_be_added(model, node)
            if not (role or is_statement):
                continue
            extra = UNKNOWN_NAME_COST * self._has_unknown_name(node, names)
            for fragment, mapping in _readings(model, node, names):
                fragment = fragment._replace(cost=fragment.cost + extra)
                if role and "\n" not in fragment.text:
                    self._by_role[role].append(
                        fragment._replace(neighbours=(words(fragment.text),))
                    )
                    self.tests += [fragment] * (role == "test")
                # A second copy of a block would hide the fault in the first.
                heading, has_body, _ = fragment.text.partition(":\n")
                is_there = has_body and f"{heading}:" in self._source.text
                if is_statement and isinstance(node, ast.stmt) and not is_there:
                    self.statements.append(_as_statement(model, node, fragment, mapping, names))


def _can_be_added(model: Source, node: ast.stmt) -> bool:
    is_short = last_line(node) - node.lineno < MAX_BORROWED_LINES
    is_inert = isinstance(node, (*DEFINITIONS, ast.Import, ast.ImportFrom)) or is_noise(node)
    return is_short and not is_inert and model.function_of(node) is not model.tree


def _as_statement(
    model: Source, node: ast.stmt, fragment: Fragment, mapping: dict[str, str], names: Names
) -> Fragment:
    owner, siblings = model.block_of[node]
    at = siblings.index(node)
    around = siblings[at - 1] if at else None, next(iter(siblings[at + 1 :]), None), owner
    likeliest = {name: options[0][1] for name, options in names.items() if options} | mapping
    neighbours = tuple(
        frozenset(
            likeliest.get(word, word).removeprefix("self.") for word in words(header(model, each))
        )
        for each in around
    )
    text = without_margin(model, node, fragment.text).removeprefix("el" * model.is_elif(node))
    writes = frozenset(mapping[each] for each in changes_in(node) if each in mapping)
    return fragment._replace(text=text, writes=writes, neighbours=neighbours)


def _role(source: Source, node: Piece) -> str:
    """Empty for what is not worth replacing whole."""
    if isinstance(node, ast.stmt):
        is_simple = isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.Return)
        return "statement" if is_simple and not is_noise(node) else ""
    if source.is_test(node) or isinstance(node, ast.Compare):
        return "test"
    parent = source.parents[node]
    if getattr(parent, "iter", None) is node:
        return "items"
    is_compound = isinstance(node, ast.BinOp | ast.Call | ast.IfExp | ast.Subscript | ast.Tuple)
    is_compound |= isinstance(node, ast.List | ast.Dict | ast.Set | ast.ListComp | ast.UnaryOp)
    return "value" if is_compound and is_read(node) and not isinstance(parent, ast.Expr) else ""


def _readings(
    model: Source, node: Piece, names: Names
) -> Iterator[tuple[Fragment, dict[str, str]]]:
    """The likeliest ways to put it in the learner's names."""
    bound_inside = {
        each.id
        for part in ast.walk(node)
        if isinstance(part, ast.comprehension | ast.For)
        for each in ast.walk(part.target)
        if isinstance(each, ast.Name)
    }
    places = [
        (each, name)
        for each in ast.walk(node)
        if isinstance(each, ast.expr) and (name := variable_name(each)) in names
        if name not in bound_inside
    ]
    beam: list[tuple[float, dict[str, str]]] = [(0.0, {})]
    for name in dict.fromkeys(name for _, name in places):
        longer = [
            (cost + extra, mapping | {name: own})
            for cost, mapping in beam
            for extra, own in names[name]
            if own not in mapping.values()
        ]
        beam = heapq.nsmallest(READINGS, longer, key=lambda each: each[0])
    start = model.span(node)[0]
    spans = [(model.span(each), name) for each, name in places]
    read = {name for each, name in places if is_read(each) and not _is_called(model, each)}
    for cost, mapping in beam:
        if cost <= MAX_READING_COST:
            splices = ((at - start, end - start, mapping[name]) for (at, end), name in spans)
            text = applied(model.of(node), splices)
            reads = frozenset(mapping[each] for each in read)
            yield Fragment(cost, text, reads, binding=binding_of(node)), mapping


def _is_called(source: Source, node: ast.AST) -> bool:
    return getattr(source.parents.get(node), "func", None) is node


def _counterparts(source: Source, own_uses: dict[str, Counter[str]], model: Source) -> Names:
    """Two names are the same variable as far as they are used in the same ways."""
    scores = {
        name: {
            own: _cosine(uses, others) + 0.15 * (own == name)
            for own, others in own_uses.items()
            if ("function" in uses) == ("function" in others)
        }
        for name, uses in _uses(model).items()
    }
    best_for = {
        own: max((row.get(own, 0) for row in scores.values()), default=0) for own in own_uses
    }
    names: Names = {}
    for name, row in scores.items():
        best = max(row.values(), default=0)
        costs = (
            (2.5 * (best - score) + 1.5 * (best_for[own] - score) + max(0, 0.6 - score), own)
            for own, score in row.items()
        )
        names[name] = heapq.nsmallest(NAMES_TRIED, costs)
    return names


def _cosine(one: Counter[str], other: Counter[str]) -> float:
    shared = sum(math.sqrt(count * other[use]) for use, count in one.items() if use in other)
    return shared / math.sqrt(one.total() * other.total())


def _uses(source: Source) -> dict[str, Counter[str]]:
    """For each variable and function: the places that it has in the syntax tree."""
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    known = {name for scope in (source.tree, *source.functions) for name in source.variables(scope)}
    for function in source.functions:
        is_inner = source.function_of(function) is not source.tree
        is_method = isinstance(source.parents[function], ast.ClassDef)
        known.add(name := "self." * is_method + function.name)
        uses[name]["function"] += 4
        parameters = [each.arg for each in function.args.args if each.arg != "self"]
        for at, name in enumerate(parameters):
            uses[name][f"parameter {at} {is_inner}"] += 2 if is_inner else 8
    for node in source.expressions:
        if (name := variable_name(node)) in known:
            parent = source.parents[node]
            place = _place(source, node)
            uses[name].update(
                [place, f"{place} {_place(source, parent)}", f"{place} {_shape(parent)}"]
            )
    return uses


def _place(source: Source, node: ast.AST) -> str:
    parent = source.parents.get(node)
    for field, value in ast.iter_fields(parent) if parent else ():
        if value is node or (isinstance(value, list) and node in value):
            at = value.index(node) if field in ("elts", "args") and isinstance(value, list) else ""
            detail = getattr(parent, "attr", "") or type(getattr(parent, "op", None)).__name__
            return f"{type(parent).__name__}.{field}{at}:{detail}"
    return ""


def _shape(node: ast.AST, depth: int = 2) -> str:
    """Its outline, without names of variables and without blocks."""
    match node:
        case ast.Constant(value=value):
            return repr(value)[:20]
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if depth < 2:
            return f"{name}()"
    if variable_name(node):
        return "_"
    children = (each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.stmt))
    inside = " ".join(_shape(each, depth - 1) for each in children) if depth else ""
    return f"{type(node).__name__}({inside})"
