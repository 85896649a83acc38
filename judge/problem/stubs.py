"""A signature as Python source, for statements and starters."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from judge.calling.invocation import ANSWER_CLASS
from judge.problem.signature import Parameter, Signature
from judge.problem.types import NODES, NONE, STR, ValueType, parse_type


def stub(signature: Signature, body: str = "", as_class: bool = False) -> str:
    """Without a body, it is only for reading. A program defines nothing."""
    if signature.kind == "program":
        return ""
    parameters = _parameters(signature.passed)
    if signature.kind == "function":
        returns = parse_type(signature.returns or "")
        if not as_class:
            return _function(signature.name, parameters, returns, body)
        methods = [(signature.method or signature.name, parameters, returns)]
    elif trip := signature.round_trip:
        methods = [
            (trip.encode, parameters, STR),
            (trip.decode, ["data: str"], signature.return_type),
        ]
    else:
        methods = [("__init__", parameters, NONE)]
        methods += ((m.name, _parameters(m.parameters), m.return_type) for m in signature.methods)
    members = ("\n\n" if body else "\n").join(
        _function(name, ["self", *given], returns, body) + " ..." * (not body)
        for name, given, returns in methods
    )
    return f"class {signature.class_name or ANSWER_CLASS}:\n{textwrap.indent(members, '    ')}"


def node_classes(signature: Signature) -> list[ValueType]:
    """One of each kind that the solution meets."""
    types = [*(each.declared for each in signature.parameters), signature.return_type]
    for method in signature.methods:
        types += (*(each.declared for each in method.parameters), method.return_type)
    return list({node.kind: node for each in types for node in _nodes_in(each)}.values())


def _nodes_in(declared: ValueType) -> Iterator[ValueType]:
    if declared.kind in NODES:
        yield declared
    for part in declared.parts:
        yield from _nodes_in(part)


def _function(name: str, parameters: list[str], returns: ValueType, body: str) -> str:
    return f"def {name}({', '.join(parameters)}) -> {_annotation(returns)}:" + (
        body and f"\n    {body}"
    )


def _parameters(parameters: Iterable[Parameter]) -> list[str]:
    """A node that is named within another argument is never None."""
    return [
        f"{each.name}: {each.declared if each.node_of else _annotation(each.declared)}"
        for each in parameters
    ]


def _annotation(declared: ValueType) -> str:
    text = str(declared)
    for name in {str(node) for node in _nodes_in(declared)}:
        text = re.sub(rf"\b{name}\b", f"{name} | None", text)
    return text
