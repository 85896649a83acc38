"""Edits of operands: another constant or variable, one more or less, or a step along a link."""

import ast
import difflib
import itertools
from collections import defaultdict
from collections.abc import Iterator

from judge.sandbox.inside.analysis.edits.edit import Edit
from judge.sandbox.inside.analysis.edits.kinds import (
    LINKS,
    SEQUENCES,
    alike,
    called_name,
    inner,
    outer,
)
from judge.sandbox.inside.analysis.edits.source import (
    ATOM,
    PRODUCT,
    SIGN,
    SUM,
    Source,
    binding_of,
    is_read,
    last_line,
    tokens,
    variable_name,
    variables_in,
)

INFINITIES = ('float("inf")', 'float("-inf")')
EMPTY_VALUES = ("0", "None", "[]", '""', "True", "False", "-1", "1", "[[]]", '[""]', "{}", "set()")
MAX_TERM_TOKENS = 12


def edits(source: Source, borrowed_constants: list[str]) -> Iterator[Edit]:
    terms = _terms(source)
    constants = [source.of(each) for each in source.expressions if _is_constant(source, each)]
    for node in source.expressions:
        parent = source.parents[node]
        if getattr(parent, "func", None) is node or isinstance(parent, ast.Expr):
            continue
        if _is_constant(source, node):
            yield from _other_constants(source, node, constants, borrowed_constants)
        elif isinstance(parent, ast.UnaryOp) and _is_constant(source, parent):
            continue
        elif source.kind(node) == "int" and is_read(node):
            yield from _nearby_numbers(source, node)
        if _is_term(node) or _is_constant(source, node):
            yield from _other_terms(source, node, terms[source.function_of(node)])
            yield from _steps(source, node)
        match node:
            case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Call(args=items):
                pairs = itertools.combinations(items[:5], 2)
                yield from (source.swap(2.5, *pair) for pair in pairs)
            case ast.Slice():
                yield from _slice(source, node)
    for statement in source.statements:
        yield from _in_one_statement(source, statement)
    yield from _fresh_names(source)


def _is_constant(source: Source, node: ast.expr) -> bool:
    match node:
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return _is_literal(operand)
    parent = source.parents[node]
    if isinstance(parent, ast.Call) and called_name(parent) == "float":
        return False
    return _is_literal(node) and not isinstance(getattr(parent, "op", None), ast.USub)


def _is_literal(node: ast.expr) -> bool:
    match node:
        case ast.Call(func=ast.Name(id="float"), args=[ast.Constant(value=str())]):
            return True
        case ast.Name(id="inf") | ast.Attribute(attr="inf") | ast.List(elts=[]) | ast.Dict(keys=[]):
            return True
    return isinstance(node, ast.Constant)


def _is_term(node: ast.expr) -> bool:
    if isinstance(node, ast.Call):
        return called_name(node) == "len"
    return isinstance(node, ast.Attribute | ast.Subscript) or bool(variable_name(node))


def _terms(source: Source) -> dict[ast.AST, dict[str, ast.expr]]:
    """By function: its variables, and the short expressions that stand for one value."""
    terms: dict[ast.AST, dict[str, ast.expr]] = defaultdict(dict)
    for scope in source.tree, *source.functions:
        for name in source.variables(scope):
            terms[scope][name] = variable = ast.parse(name, mode="eval").body
            if outer(source.kind(variable)) in SEQUENCES:
                terms[scope][f"len({name})"] = ast.parse(f"len({name})", mode="eval").body
            if source.kind(variable) == "node":
                for field in source.fields:
                    terms[scope][name + field] = ast.parse(name + field, mode="eval").body
    for node in source.expressions:
        is_called = getattr(source.parents[node], "func", None) is node
        is_short = len(tokens(source.of(node))) <= MAX_TERM_TOKENS
        if _is_term(node) and is_short and not (is_called or variable_name(node)):
            terms[source.function_of(node)].setdefault(source.of(node), node)
    return terms


def _other_constants(
    source: Source, node: ast.expr, own: list[str], borrowed: list[str]
) -> Iterator[Edit]:
    old, kind = source.of(node), source.kind(node)
    costs = dict.fromkeys(EMPTY_VALUES, 4.0 if _is_a_whole_value(source, node) else 7.0)
    for each in (*own, *borrowed):
        is_alike = (each[-1] in "\"'") == (kind == "str") and each not in ("[]", "{}")
        costs[each] = min(costs.get(each, 9), 3.5 if is_alike else 6.5)
    if kind == "bool":
        costs[str(old == "False")] = 1.5
    elif kind == "str" and old[1:-1].isdigit():
        costs[old[1:-1]] = 1.5
    elif kind == "int":
        start_cost = 2.5 if _is_a_whole_value(source, node) else 5
        costs |= dict.fromkeys(("0", "1", "-1"), 2.5) | dict.fromkeys(INFINITIES, start_cost)
        if old.removeprefix("-").isdigit():
            number = int(old)
            costs |= {str(-number): 2.5, str(number + 2): 4, str(number - 2): 4, f'"{old}"': 4}
            costs |= {str(number + 1): 1.5, str(number - 1): 1.5}
    for new, cost in costs.items():
        if new != old:
            yield source.replace(cost, node, new, SIGN if new[0] == "-" else ATOM)
    if old == "[]":
        yield from (source.replace(4, node, new) for new in ("[0]", "[-1]", "[1]"))
    if old == "{}":
        for new in "defaultdict(int)", "defaultdict(list)", "defaultdict(set)", "{0: 1}", "{0: -1}":
            yield source.replace(3.5, node, new)


def _is_a_whole_value(source: Source, node: ast.expr) -> bool:
    """One that is assigned or returned, and not part of a formula."""
    holders = ast.Assign | ast.AnnAssign | ast.Return | ast.Tuple | ast.List | ast.IfExp
    return isinstance(source.parents[node], holders | ast.ListComp | ast.Call | ast.Dict)


def _nearby_numbers(source: Source, node: ast.expr) -> Iterator[Edit]:
    parent = source.parents[node]
    if isinstance(parent, ast.BinOp) and binding_of(parent) == SUM and source.kind(parent) == "int":
        # The whole sum has its turn.
        yield source.replace(5, node, f"2 * {source.of(node, PRODUCT)}", PRODUCT)
        return
    is_bound = isinstance(parent, ast.Slice) or (
        isinstance(parent, ast.Call) and called_name(parent) == "range"
    )
    cost = 1.5 if is_bound else 2.3
    ends_in_number = isinstance(node, ast.BinOp) and binding_of(node) == SUM
    if not (ends_in_number and isinstance(getattr(node, "right", None), ast.Constant)):
        for step in "+ 1", "- 1":
            yield source.replace(cost, node, f"{source.of(node, SUM)} {step}", SUM, step)
    yield source.replace(4, node, f"-{source.of(node, SIGN)}", SIGN, "negated")
    for scale in "* 2", "// 2", "% 10":
        yield source.replace(5.5, node, f"{source.of(node, PRODUCT)} {scale}", PRODUCT, scale)
    is_result = isinstance(parent, ast.Assign | ast.Return | ast.Call | ast.AugAssign | ast.Tuple)
    for name, line in source.variables(source.function_of(node)).items():
        if source.kind_of_variable(name) == "int" and name not in variables_in(node):
            cost = (
                (5.5 if is_result else 6.5)
                + 2 * (line > node.lineno)
                - 3 * _is_unused(source, name)
            )
            for extra, op in (0, "+"), (0.7, "-"), (1.5, "%"), (1.5, "*"):
                binding = SUM if op in "+-" else PRODUCT
                new = f"{source.of(node, binding)} {op} {name}"
                yield source.replace(cost + extra, node, new, binding, f"{op} {name}")


def _is_unused(source: Source, name: str) -> bool:
    return not source.reads[name]


def _other_terms(source: Source, node: ast.expr, terms: dict[str, ast.expr]) -> Iterator[Edit]:
    old, kind, scope = source.of(node), source.kind(node), source.function_of(node)
    variables, loop = source.variables(scope), source.loop_of(node)
    is_variable, is_constant = bool(variable_name(node)), _is_constant(source, node)
    if isinstance(node, ast.Name) and node.id not in variables and kind in ("", "function"):
        # A misspelt name, unless it is a builtin or a function.
        for new in difflib.get_close_matches(old, variables, 2, 0.5):
            yield source.replace(2, node, new)
    # `(low + low) // 2` passes where a search is wrong, by making it a scan.
    parent = source.parents[node]
    beside = ""
    if isinstance(parent, ast.BinOp) and binding_of(parent) == SUM:
        beside = source.of(parent.left if parent.right is node else parent.right)
    for new, term in terms.items():
        if new in (old, beside) or not (is_read(node) or not isinstance(term, ast.Call)):
            continue
        other = source.kind(term)
        cost = 2.8 if alike(kind, other) else 4.3 if not (kind and other) else 6.5
        cost -= 1.5 * (cost > 6 and outer(kind) == outer(other))
        cost += 1.2 * (is_variable != (new in variables)) + 1.2 * is_constant
        cost += 0.7 * (not is_variable and not is_constant) + 0.5 * (not is_read(node))
        set_on = max((variables.get(each, 0) for each in variables_in(term)), default=0)
        cost += (set_on > node.lineno) * (2 if loop and set_on <= last_line(loop) else 6)
        cost -= 1.5 * (new in variables and _is_unused(source, new))
        yield source.replace(cost, node, new)
    if is_read(node) and not is_constant:
        for new in {"int": ("0", "1", "-1"), "bool": ("True", "False"), "node": ("None",)}.get(
            kind, ()
        ):
            yield source.replace(4.5, node, new, SIGN)
    if is_constant and kind == "int" and _is_a_whole_value(source, node):
        for name in variables:
            if source.kind_of_variable(name).startswith("list:int"):
                firsts = f"{name}[0]", f"{name}[-1]", f"max({name})", f"min({name})"
                yield from (source.replace(4, node, each) for each in firsts)


def _steps(source: Source, node: ast.expr) -> Iterator[Edit]:
    """From an index to its item or a node to its neighbour, and back."""
    text, kind = source.of(node, ATOM), source.kind(node)
    if isinstance(node, ast.Attribute | ast.Subscript) and not variable_name(node):
        yield source.replace(3, node, source.of(node.value), slip=f"no {tokens(text)[-1]}")
    if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
        yield source.replace(3.5, node, source.of(node.slice), binding_of(node.slice))
        table, key = source.of(node.value, ATOM), source.of(node.slice, 1)
        if outer(source.kind(node.value)) == "dict" and is_read(node):
            for default in ", 0", "", ", []":
                yield source.replace(3, node, f"{table}.get({key}{default})", slip=f"get{default}")
        if isinstance(node.value, ast.Subscript):
            yield source.swap(2.5, node.value.slice, node.slice)
        if source.of(node.slice) == "-1" and is_read(node):
            yield source.replace(3, node, f"{table}.pop()")
    if _is_constant(source, node):
        return
    if kind == "node":
        for link in (*LINKS, "val"):
            if f".{link}" in source.kinds or f".{link}" in source.text:
                yield source.replace(3, node, f"{text}.{link}", slip=f".{link}")
    if outer(kind) in SEQUENCES and is_read(node):
        for index in "0", "-1", "1":
            yield source.replace(5, node, f"{text}[{index}]", slip=f"[{index}]")
    if kind in ("int", "str", "node") and is_read(node):
        for name in source.variables(source.function_of(node)):
            table_kind = source.kind_of_variable(name)
            is_index = kind == "int" and outer(table_kind) in SEQUENCES
            if is_index or outer(table_kind) == "dict":
                cost = 3.8 if alike(inner(table_kind), kind) else 5.5
                yield source.replace(cost, node, f"{name}[{text}]", slip=f"{name}[]")


def _slice(source: Source, node: ast.Slice) -> Iterator[Edit]:
    lower, upper = (source.of(each) if each else "" for each in (node.lower, node.upper))
    if node.step:
        yield source.replace(3.5, node, f"{lower}:{upper}")
        return
    for new in (
        f"{upper}:{lower}",
        f"{lower}:",
        f":{upper}",
        f"{lower or 1}:{upper}",
        f"{lower}:{upper or -1}",
    ):
        yield source.replace(3.5, node, new)
    if lower and upper:
        yield source.replace(3, node, f"{lower}:{lower} + {upper}")


def _in_one_statement(source: Source, statement: ast.stmt) -> Iterator[Edit]:
    """Two variables in each other's place, or one in the place of another throughout."""
    places: dict[str, list[ast.expr]] = defaultdict(list)
    for field in "test", "targets", "target", "value", "iter":
        parts = getattr(statement, field, None) or []
        for part in parts if isinstance(parts, list) else [parts]:
            for node in ast.walk(part):
                if isinstance(node, ast.expr) and node in source.parents:
                    places[variable_name(node)].append(node)
    variables = source.variables(source.function_of(statement))
    for name, other in itertools.product(places, variables):
        if name == other or name not in variables:
            continue
        if not alike(source.kind_of_variable(name), source.kind_of_variable(other)):
            continue
        renamed = tuple(source.splice(each, other) for each in places[name])
        if renamed[1:]:
            yield Edit(3.5, renamed, (statement.lineno,), f"{name} => {other}")
        if other in places and name < other:
            back = tuple(source.splice(each, name) for each in places[other])
            yield Edit(3.3, renamed + back, (statement.lineno,), f"{name} <=> {other}")


def _fresh_names(source: Source) -> Iterator[Edit]:
    """For a variable that is used for two things, a second name over part of its life."""
    taken = set(tokens(source.text))
    for node in source.expressions:
        if not isinstance(node, ast.Name) or is_read(node):
            continue
        statement, scope = source.statement_of(node), source.function_of(node)
        uses = [
            each
            for each in ast.walk(scope)
            if isinstance(each, ast.Name) and each.id == node.id and each in source.parents
        ]
        first_set = source.variables(scope).get(node.id, 0)
        if first_set >= node.lineno or isinstance(statement, ast.AugAssign):
            continue
        fresh = next(name for n in itertools.count(2) if (name := f"{node.id}{n}") not in taken)
        given = getattr(statement, "iter", None) or getattr(statement, "value", None)
        old_reads = set(ast.walk(given)) if given else set()
        end = last_line(source.block_of[statement].statements[-1])
        later = [
            each for each in uses if node.lineno <= each.lineno <= end and each not in old_reads
        ]
        later.sort(key=source.span)
        for cost, renamed in _parts_of_a_life(later, node, last_line(statement)):
            splices = tuple(source.splice(each, fresh) for each in renamed)
            yield Edit(cost, splices, (node.lineno,))


def _parts_of_a_life(
    uses: list[ast.Name], first: ast.Name, end_of_statement: int
) -> Iterator[tuple[float, list[ast.Name]]]:
    inside = [each for each in uses if each.lineno <= end_of_statement]
    if first not in inside:
        return
    yield 2.5, inside
    for count in range(2, len(uses) + 1):
        yield 3.5, uses[:count]
    # Some uses within a loop may have meant the outer variable.
    rest = [each for each in (inside if inside[1:] else uses) if each is not first][:6]
    for count in range(len(rest)):
        for chosen in itertools.combinations(rest, count):
            yield 5, [first, *chosen]
