"""The statements with which a starter tries an example under plain Python."""

import functools
import json
from collections.abc import Iterable, Iterator
from typing import Any

from judge.calling.invocation import ANSWER_CLASS
from judge.calling.nodes import LINKS, build
from judge.problem.display.wrapping import wrapped_code
from judge.problem.signature import CALLS, Parameter, Signature
from judge.problem.spec import Example, Spec
from judge.problem.starter_nodes import NODE_SOURCES
from judge.problem.types import NODES, NONE, ValueType

# It leaves room for the indent of the main block.
COLUMNS = 96
MAX_EXAMPLE_CHARACTERS = 1500
# Few variables, under names that no solution uses: a global would hide a solution's own typo.
VARIABLE = "example"


def short_example(spec: Spec) -> Example | None:
    """The first that is small enough to write out."""
    sizes = ((len(repr((each.args, each.expected))), each) for each in spec.examples)
    return next((each for size, each in sizes if size <= MAX_EXAMPLE_CHARACTERS), None)


def example_statements(spec: Spec, example: Example, as_class: bool) -> list[str]:
    signature = spec.signature
    if signature.kind == "class":
        statements = _of_class(spec, example)
    elif signature.kind == "round trip":
        statements = _of_round_trip(spec, example)
    else:
        name = signature.method or signature.name
        statements = _of_function(
            spec, example, f"{ANSWER_CLASS}().{name}" if as_class else signature.name
        )
    return [line for each in statements for line in wrapped_code(each, COLUMNS)]


def _of_function(spec: Spec, example: Example, function: str) -> Iterator[str]:
    signature, answer = spec.signature, spec.signature.answer
    args, path_to = example.args, functools.partial(_path_to, signature, example)
    given = {each.name: _literal(args[each.name], each.declared) for each in _values(signature)}
    kept = {each.node_of or each.cycle_in for each in signature.parameters}
    kept |= {answer.argument, answer.node_of} if answer else set()
    for name in (name for name in signature.names if name in kept):
        yield f"{VARIABLE}_{name} = {given[name]}"
        given[name] = f"{VARIABLE}_{name}"
    for each in signature.parameters:
        if each.node_of:
            given[each.name] = path_to(each.node_of, args[each.name])
        elif each.cycle_in and args[each.name] >= 0:
            last = path_to(each.cycle_in, len(args[each.cycle_in]) - 1)
            yield f"{last}.next = {path_to(each.cycle_in, args[each.name])}"
    got = _call(function, [given[each.name] for each in signature.passed])
    if answer and answer.argument:
        yield got
        got = given[answer.argument]
    if answer and answer.node_of:
        yield from _prints(spec, path_to(answer.node_of, example.expected), got)
    else:
        yield from _prints(spec, _literal(example.expected, signature.return_type), got)


def _of_class(spec: Spec, example: Example) -> Iterator[str]:
    signature = spec.signature
    methods = {each.name: each for each in signature.methods}
    given = (_literal(example.args[each.name], each.declared) for each in signature.parameters)
    yield f"{VARIABLE} = {_call(signature.name, given)}"
    for (name, *values), expected in zip(example.args[CALLS], example.expected, strict=True):
        pairs, declared = (
            zip(values, methods[name].parameters, strict=True),
            methods[name].return_type,
        )
        call = _call(f"{VARIABLE}.{name}", (_literal(value, p.declared) for value, p in pairs))
        if declared == NONE:
            yield call
        else:
            wanted, got = (_quoted(each, declared) for each in (_literal(expected, declared), call))
            yield _call("print", [_text(f"{name}: expected"), wanted, '"got"', got])


def _of_round_trip(spec: Spec, example: Example) -> Iterator[str]:
    trip, (parameter,) = spec.signature.round_trip, spec.signature.parameters
    assert trip
    given = _literal(example.args[parameter.name], parameter.declared)
    yield f"{VARIABLE} = {spec.signature.name}().{trip.encode}({given})"
    yield from _prints(spec, given, _call(f"{spec.signature.name}().{trip.decode}", [VARIABLE]))


def _prints(spec: Spec, expected: str, got: str) -> Iterator[str]:
    comparison, declared = spec.comparison, spec.signature.return_type
    remarks = ['"(or another right answer)"'] if comparison.checker else []
    remarks = remarks or ['"(in any order)"'] * bool(comparison.unordered)
    if not (spec.signature.answer and spec.signature.answer.node_of):
        expected, got = _quoted(expected, declared), _quoted(got, declared)
    yield _call("print", ['"expected"', expected, *remarks])
    yield _call("print", ['"got     "', got])


def _quoted(value: str, declared: ValueType) -> str:
    """So that "" shows, and "5" is told from 5."""
    return _call("repr", [value]) if declared.kind == "str" else value


def _values(signature: Signature) -> list[Parameter]:
    return [each for each in signature.passed if not each.node_of]


def _path_to(signature: Signature, example: Example, structure: str, name: Any) -> str:
    """An expression for the node that a case names within an argument."""
    if name is None:
        return "None"
    kind, variable = signature.argument(structure).value_type.kind, f"{VARIABLE}_{structure}"
    if "next" in LINKS[kind]:
        return variable + ".next" * int(name)
    first = build(kind, example.args[structure], {})[0]
    reached, seen = [(first, variable)], {None, first}
    for node, path in reached:
        if kind == "TreeNode":
            links = [(node.left, ".left"), (node.right, ".right")]
        else:
            links = [(each, f".neighbors[{at}]") for at, each in enumerate(node.neighbors)]
        reached += [(each, path + step) for each, step in links if each not in seen]
        seen.update(each for each, _ in links)
    return next((path for node, path in reached if node.val == name), "None")


def _literal(value: Any, declared: ValueType) -> str:
    kind, parts = declared.kind, declared.parts
    if value is None:
        return "None"
    if kind in NODES:
        return f"{NODE_SOURCES[kind].maker_name}({value!r})"
    if kind == "dict":
        keys = (str(key) if declared.int_keys else _text(key) for key in value)
        pairs = zip(keys, (_literal(each, parts[0]) for each in value.values()), strict=True)
        return f"{{{', '.join(map(': '.join, pairs))}}}"
    if kind not in ("tuple", "list", "set"):
        return _text(value) if isinstance(value, str) else repr(value)
    items = ", ".join(_literal(each, declared.part(at)) for at, each in enumerate(value))
    if kind == "tuple":
        return f"({items}{',' * (len(value) == 1)})"
    return f"[{items}]" if kind == "list" else f"{{{items}}}" if value else "set()"


def _text(value: str) -> str:
    return json.dumps(value, ensure_ascii=False) if value.isprintable() else repr(value)


def _call(function: str, arguments: Iterable[str]) -> str:
    return f"{function}({', '.join(arguments)})"
