"""Edits of calls: another function, a missing or needless one, or a result that is thrown away."""

import ast
from collections.abc import Iterator

from judge.sandbox.inside.analysis.edits.edit import Edit
from judge.sandbox.inside.analysis.edits.kinds import called_name, outer
from judge.sandbox.inside.analysis.edits.source import (
    ATOM,
    CONDITIONAL,
    SUM,
    Source,
    binding_of,
    is_read,
    variable_name,
)

# The names in each are taken for one another.
CONFUSED = (
    ("min", "max", "sum"),
    ("len", "sum", "max"),
    ("any", "all"),
    ("left", "right"),
    ("next", "prev", "random"),
    ("pop", "popleft"),
    ("pop", "remove", "get", "discard"),
    ("append", "appendleft", "extend", "add", "update"),
    ("keys", "values", "items"),
    ("isalpha", "isalnum", "isdigit", "isnumeric"),
    ("lower", "upper"),
    ("strip", "lstrip", "rstrip"),
    ("find", "rfind", "index", "count"),
    ("startswith", "endswith"),
    ("bisect_left", "bisect_right"),
    ("bisect", "bisect_left"),
    ("floor", "ceil", "trunc"),
    ("int", "round", "ceil", "float", "abs"),
    ("sorted", "list", "set", "tuple", "reversed", "Counter"),
    ("frozenset", "sorted"),
    ("sort", "reverse"),
    ("nlargest", "nsmallest"),
    ("heappush", "heappushpop", "heapreplace"),
    ("combinations", "permutations", "combinations_with_replacement"),
    ("zip", "zip_longest"),
    ("copy", "deepcopy"),
    ("ord", "int"),
)
# By the kind of value: what it may have needed around it.
WRAPPERS: dict[str, tuple[tuple[float, str], ...]] = {
    "int": ((4, "abs({})"), (4.5, "max({}, 0)"), (5, "str({})"), (5, "int({})"), (6, "[{}]")),
    "str": (
        *((4, "int({})"), (4.5, "{}.lower()"), (4.5, "len({})"), (4.5, "[{}]"), (5, "{}[::-1]")),
        *((5, "sorted({})"), (5, "list({})"), (5, "set({})"), (5, "ord({})"), (5.5, "{}[1:]")),
    ),
    "list": (
        *((2.5, "{}[:]"), (3.5, "sorted({})"), (3.5, "{}[::-1]"), (4, "len({})"), (4.5, "{}[1:]")),
        *((4.5, "tuple({})"), (4.5, "set({})"), (4.5, "[{}]"), (4.5, "{}[:-1]"), (5, "max({})")),
        *((5, '"".join({})'), (5, "sum({})"), (5, "min({})"), (5, "[row[:] for row in {}]")),
    ),
    "set": ((3, "set({})"), (3.5, "list({})"), (3.5, "sorted({})"), (4, "len({})")),
    "dict": (
        *((3, "{}.copy()"), (3.5, "{}.values()"), (3.5, "{}.items()"), (4, "list({})")),
        *((4, "len({})"), (4, "sorted({})")),
    ),
    "tuple": ((3.5, "[{}]"), (4, "list({})"), (4.5, "tuple(sorted({}))")),
    "deque": ((3.5, "list({})"), (4, "len({})")),
    "node": ((5, "[{}]"),),
    "": ((4.5, "list({})"), (5, "int({})"), (5.5, "[{}]")),
}


def edits(source: Source) -> Iterator[Edit]:
    for node in source.expressions:
        parent = source.parents[node]
        is_called = getattr(parent, "func", None) is node
        if isinstance(node, ast.Attribute) or (isinstance(node, ast.Name) and is_called):
            yield from _other_names(source, node, is_called)
        if isinstance(node, ast.Call):
            yield from _arguments(source, node)
            yield from _special(source, node)
        yield from _deeper_copy(source, node)
        is_value = is_read(node) and not is_called and not isinstance(parent, ast.Expr)
        if is_value and not isinstance(node, ast.Constant | ast.Slice | ast.Starred):
            yield from _wrapped(source, node)
    for statement in source.statements:
        yield from _result(source, statement)


def _other_names(source: Source, node: ast.Name | ast.Attribute, is_called: bool) -> Iterator[Edit]:
    old = node.id if isinstance(node, ast.Name) else node.attr
    costs = {new: 2 + at / 2 for names in CONFUSED if old in names for at, new in enumerate(names)}
    if is_called and old in (own := [each.name for each in source.functions]):
        costs |= {new: 3.5 for new in own if not new.startswith("__")}
    elif isinstance(node, ast.Attribute) and not is_called:
        fields = [each[1:] for each in source.fields]
        costs |= {new: 4 for new in fields if new not in costs and not variable_name(node)}
        if not source.kind(node):
            yield source.replace(1.5, node, f"{source.of(node)}()", slip="called")
    end = source.span(node)[1]
    for new, cost in costs.items():
        if new != old:
            yield Edit(cost, ((end - len(old), end, new),), (node.lineno,), f"{old} => {new}")


def _arguments(source: Source, call: ast.Call) -> Iterator[Edit]:
    function, name = source.of(call.func), called_name(call)
    given = [source.of(each, CONDITIONAL) for each in call.args]
    named = [f"{each.arg}={source.of(each.value)}" for each in call.keywords if each.arg]

    def with_arguments(cost: float, *arguments: str) -> Edit:
        return source.replace(cost, call, f"{function}({', '.join(arguments)})")

    for at, argument in enumerate(call.args):
        yield source.replace(3.5, call, source.of(argument), binding_of(argument), f"no {name}")
        yield with_arguments(4, *given[:at], *given[at + 1 :], *named)
    for at in range(len(named)):
        yield with_arguments(3, *given, *named[:at], *named[at + 1 :])
    if isinstance(call.func, ast.Attribute):
        yield source.replace(4, call, source.of(call.func.value), slip=f"no {name}")
    extras = {
        "pop": ["0"],
        "get": ["0", "-1", "[]"],
        "enumerate": ["1"],
        "replace": ["1"],
        "split": ["1"],
        "popitem": ["last=False"],
        "move_to_end": ["last=False"],
        "max": ["default=0", "key=len"],
        "min": ["default=0", "key=len"],
    }.get(name, [])
    yield from (with_arguments(2, *given, *named, each) for each in extras)
    if name in ("sort", "sorted"):
        yield with_arguments(2.5, *given, *named, "reverse=True")
        for key in "x[0]", "x[1]", "x[2]":
            yield with_arguments(3, *given, f"key=lambda x: {key}")
    if name in ("max", "min") and given[1:]:
        variables = source.variables(source.function_of(call))
        for each in "0", *(each for each in variables if source.kind_of_variable(each) == "int"):
            yield with_arguments(4.5, *given, each)


def _special(source: Source, call: ast.Call) -> Iterator[Edit]:
    given = [source.of(each, CONDITIONAL) for each in call.args]
    owner = source.of(call.func.value, ATOM) if isinstance(call.func, ast.Attribute) else ""
    others: list[tuple[float, str]] = []
    match called_name(call), given:
        case "range", [stop]:
            others = [(2, f"range(1, {stop})"), (3, f"range(1, {stop} + 1)")]
            others.append((3, f"range({source.of(call.args[0], SUM)} - 1, -1, -1)"))
            for name in source.variables(source.function_of(call)):
                if source.kind_of_variable(name) == "int":
                    others += [(3.8, f"range({name}, {stop})"), (4.2, f"range({name} + 1, {stop})")]
        case "range", [start, stop]:
            others = [(3, f"reversed({source.of(call)})"), (3, f"range({start}, {stop}, -1)")]
            others.append((4, f"range({start}, {stop}, 2)"))
        case "range", [_, _, _]:
            others = [(3, f"reversed({source.of(call)})")]
        case "pop" | "popleft", ([] | ["0"]):
            others = [(3, f"{owner}[-1]"), (3.5, f"{owner}[0]")]
            others.append((3.5, f"{_heap_module(source)}heappop({owner})"))
        case "append", [item]:
            others = [(3, f"{_heap_module(source)}heappush({owner}, {item})")]
            others.append((3.5, f"{owner}.insert(0, {item})"))
        case "insert", [_, item]:
            others = [(3, f"{owner}.append({item})")]
        case "remove", [_]:
            others = [(3, f"{owner}.pop()")]
        case "heappop", [heap]:
            others = [(3, f"{heap}[0]")]
        case "fromkeys", [keys, value]:
            others = [(2, f"{{key: {value} for key in {keys}}}")]
        case "set" | "deque" | "list", [item]:
            others = [(2, f"{source.of(call.func)}([{item}])")]
        case "set" | "deque", []:
            variables = source.variables(source.function_of(call))
            starts = ("0", *(name for name, line in variables.items() if line <= call.lineno))
            others = [(4.5, f"{source.of(call.func)}([{each}])") for each in starts]
    yield from (source.replace(cost, call, new) for cost, new in others)


def _deeper_copy(source: Source, node: ast.expr) -> Iterator[Edit]:
    match node:
        case (
            ast.Subscript(value=rows, slice=ast.Slice(lower=None, upper=None, step=None))
            | ast.Call(func=ast.Attribute(value=rows, attr="copy"), args=[])
            | ast.Call(func=ast.Name(id="list"), args=[rows])
        ) if source.kind(rows).startswith("list:list"):
            yield source.replace(1.5, node, f"[row[:] for row in {source.of(rows)}]")


def _heap_module(source: Source) -> str:
    return "" if "from heapq" in source.text else "heapq."


def _wrapped(source: Source, node: ast.expr) -> Iterator[Edit]:
    parent = source.parents[node]
    is_part = isinstance(parent, ast.Subscript | ast.Attribute) and parent.value is node
    if is_part or source.is_test(node) or (isinstance(node, ast.Name) and node.id == "self"):
        return
    extra = 1.5 * isinstance(parent, ast.BinOp | ast.Subscript | ast.Slice)
    extra += 2.5 * (isinstance(parent, ast.Call) and called_name(parent) in ("len", "range"))
    for cost, form in WRAPPERS.get(outer(source.kind(node)), ()):
        new = form.format(source.of(node, ATOM if form[0] == "{" else CONDITIONAL))
        yield source.replace(cost + extra, node, new, slip=form)


def _start_of_chain(call: ast.Call) -> ast.expr | None:
    subject: ast.expr | None = getattr(call.func, "value", None)
    return _start_of_chain(subject) if isinstance(subject, ast.Call) else subject


def _result(source: Source, statement: ast.stmt) -> Iterator[Edit]:
    scope = source.function_of(statement)
    others: list[tuple[float, str]] = []
    match statement:
        case ast.Expr(value=ast.Call(func=ast.Name(id="print"), args=[shown])):
            others = [(3, f"return {source.of(shown)}")]
        case ast.Expr(value=ast.Call() as call):
            text, is_own = source.of(call), f"{called_name(call)}()" in source.kinds
            subjects = [_start_of_chain(call), *call.args[:2]]
            others = [(2.5, f"{source.of(each)} = {text}") for each in subjects if each]
            others.append((2 if is_own else 4.5, f"return {text}"))
            if is_own:
                others += [
                    (3, f"if {text}:\n\treturn True"),
                    (3, f"if not {text}:\n\treturn False"),
                ]
            if is_own or called_name(call) in ("max", "min", "pop", "popleft", "heappop"):
                for name in source.variables(scope):
                    others += [(3.8, f"{name} = {text}"), (4, f"{name} += {text}")]
        case ast.Expr(value=value):
            others = [(2, f"return {source.of(value)}")]
        case ast.Return(value=ast.expr() as value):
            text = source.of(value)
            if source.loop_of(statement):
                others = [(3, f"if {text}:\n\treturn True"), (3, f"if not {text}:\n\treturn False")]
            if isinstance(value, ast.Call):
                others.append((3.5, text))
                if isinstance(value.func, ast.Attribute):
                    others.append((2.5, f"{text}\nreturn {source.of(value.func.value)}"))
        case ast.Return():
            results = ("True", "False", "0", "-1", "[]", *source.variables(scope))
            others = [(3.5, f"return {each}") for each in results]
        case ast.Assign(targets=[target], value=value):
            name, text = source.of(target), source.of(value, CONDITIONAL)
            if isinstance(value, ast.Call):
                others.append((2.5, text))
            if source.kind(value) in ("int", "") and not isinstance(target, ast.Tuple):
                cost = 2.5 if source.loop_of(statement) or "." in name else 4
                others += [(cost, f"{name} = {best}({name}, {text})") for best in ("max", "min")]
            if outer(source.kind(target)) == "list":
                others += [(2.5, f"{name}[:] = {text}"), (4, f"{name}.append({text})")]
            if isinstance(target, ast.Subscript) and outer(source.kind(target.value)) == "dict":
                table, key = source.of(target.value), source.of(target.slice, CONDITIONAL)
                others.append((3.5, f"{table}.setdefault({key}, {text})"))
    margin = source.margin(statement)
    for cost, new in others:
        if "\n" not in new or source.has_own_lines(statement):
            new = new.replace("\n\t", f"\n{source.indent}").replace("\n", f"\n{margin}")
            yield source.replace(cost, statement, new, slip=f"{cost} {new.split()[0]}")
