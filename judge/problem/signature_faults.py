"""Whether the parts of a signature fit together."""

import graphlib
from typing import TYPE_CHECKING

from judge.calling.standard_io import FIELD
from judge.errors import did_you_mean
from judge.problem.constraints import Constraints, misdeclared, misused
from judge.problem.model import Misdeclared, require_unique
from judge.problem.types import ANY, NODES, NONE, ValueType, parse_type

if TYPE_CHECKING:
    from judge.problem.signature import Parameter, Signature

# For each kind of signature: the keys that it needs, and those that it may have.
KEYS = {
    "function": (("function", "returns", "parameters"), ("method", "answer")),
    "class": (("class", "methods"), ("parameters", "calls")),
    "round trip": (("class", "round_trip", "parameters"), ()),
    "program": (("program",), ("parameters", "input")),
}
LISTS = ("parameters", "methods")
ALL_KEYS = dict.fromkeys(key for keys in KEYS.values() for some in keys for key in some)


def require_sound(signature: "Signature") -> None:
    """Raises Misdeclared."""
    needed, allowed = KEYS[signature.kind]
    given = [key for key in ALL_KEYS if getattr(signature, key.replace("class", "class_name"))]
    for key in given:
        if key not in (*needed, *allowed):
            cause = f"`{key}` does not belong in the signature of a {signature.kind}. Remove it"
            raise Misdeclared(cause, key)
    for key in needed:
        if key not in given:
            lack = (
                "missing from `signature`, or empty" if key in LISTS else "missing from `signature`"
            )
            raise Misdeclared(f"`{key}` is {lack}. Add it", key)
    require_unique("parameter", signature.names)
    require_unique("method", [each.name for each in signature.methods])
    _require_sound_parameters(signature)
    if signature.kind == "function":
        _require_an_answer(signature)
    elif signature.kind == "program":
        _require_sound_input(signature)
    elif signature.kind == "round trip" and len(signature.parameters) > 1:
        raise Misdeclared("A round trip has one parameter. Make it a tuple", "parameters", 1)
    calls = signature.calls or Constraints()
    if calls != Constraints(min_length=calls.min_length, max_length=calls.max_length):
        raise Misdeclared("`calls` takes only `min_length` and `max_length`", "calls")
    if fault := misdeclared(calls, ValueType("list", (ANY,))):
        raise Misdeclared(f"In `calls`, {fault}", "calls")
    if signature.holds("GraphNode") and signature.holds("RandomNode"):
        raise Misdeclared("GraphNode and RandomNode are both `Node` to a solution. Use only one")


def _require_sound_parameters(signature: "Signature") -> None:
    types = {each.name: each.argument.value_type for each in signature.parameters}
    placed: list[tuple[tuple[str | int, ...], Parameter]] = [
        (("parameters", at), each) for at, each in enumerate(signature.parameters)
    ]
    placed += [
        (("methods", number, "parameters", at), each)
        for number, method in enumerate(signature.methods)
        for at, each in enumerate(method.parameters)
    ]
    for path, each in placed:
        if name := each.node_of or each.cycle_in:
            key = "node_of" if each.node_of else "cycle_in"
            if signature.kind != "function":
                raise Misdeclared(f"`{key}` is only for a function. Remove it", *path, key)
            wanted = (each.declared.kind,) if each.node_of else ("ListNode",)
            _require_a_structure(signature, name, wanted, bool(each.node_of), *path, key)
        limits = each.argument.constraints
        # Its rows may depend on its length, as a square's do.
        outer = Constraints(**{key: getattr(limits, key) for key in _OWN_KEYS})
        others = {name: declared for name, declared in types.items() if name != each.name}
        if cause := misused(limits, types) or misused(outer, others if len(path) == 2 else types):
            raise Misdeclared(f"In the constraints of `{each.name}`, {cause}", *path, "constraints")
    try:
        _ = signature.in_dependency_order
    except graphlib.CycleError as error:
        names = " and ".join(f"`{name}`" for name in error.args[1][1:])
        cause = f"The constraints of {names} depend on each other. State it on one side only"
        raise Misdeclared(cause, "parameters") from None


_OWN_KEYS = (
    *("at_least", "at_most", "equals", "index_into", "length", "item_of"),
    *("differs_from", "permutation_of"),
)


def _require_a_structure(
    signature: "Signature", name: str, kinds: tuple[str, ...], by_name: bool, *path: str | int
) -> None:
    """If its nodes go `by_name`, a tree's values must tell them apart."""
    _, declared, limits = signature.argument(_known(signature, name, *path))
    if declared.kind not in kinds:
        raise Misdeclared(f"`{name}` is {declared}, but must be {' or '.join(kinds)}", *path)
    is_distinct = limits.distinct or limits.search_tree or limits.permutation
    if by_name and declared.kind == "TreeNode" and not is_distinct:
        cause = f"A tree's nodes go by their values. Make `{name}` `distinct` or a `search_tree`"
        raise Misdeclared(cause, *path)


def _known(signature: "Signature", name: str, *path: str | int) -> str:
    if name not in signature.names:
        hint = did_you_mean(name, signature.names) or f" Use one of {', '.join(signature.names)}."
        raise Misdeclared(f"`{name}` is no parameter.{hint}".rstrip("."), *path)
    return name


def _require_an_answer(signature: "Signature") -> None:
    answer, returns = signature.answer, parse_type(signature.returns or "")
    if not answer:
        if returns == NONE:
            cause = "It returns None, so say what the answer is: `answer: {argument: NAME}`"
            raise Misdeclared(cause, "returns")
        return
    subject = signature.argument(_known(signature, answer.subject, "answer")).value_type
    if not answer.argument:
        _require_a_structure(signature, answer.subject, NODES, bool(answer.node_of), "answer")
        if returns != subject:
            raise Misdeclared(f"With this `answer`, it returns {subject.kind}", "returns")
    elif returns != NONE:
        raise Misdeclared("Where the answer is an argument, write `returns: None`", "returns")
    elif not subject.holds("list", "dict", "set", *NODES):
        cause = f"`{answer.subject}` is {subject}, which cannot be changed in place. Return it"
        raise Misdeclared(cause, "answer")


def _require_sound_input(signature: "Signature") -> None:
    if signature.takes_raw_text and signature.input is None:
        return
    if signature.input is None or not signature.parameters:
        raise Misdeclared("`input` and `parameters` go together. Give both, or neither")
    if set(FIELD.sub("", signature.input)) & set("{}"):
        cause = "In `input`, a field is {x}, {x:lines}, {len(x)} or {len(x[0])}. Correct the braces"
        raise Misdeclared(cause, "input")
    written = set()
    for field in FIELD.finditer(signature.input):
        name = _known(signature, field["name"] or field["sized"], "input")
        written.add(field["name"])
        if field["sized"] and (
            fault := misused(
                Constraints(length=field[0][1:-1]), {name: signature.argument(name).value_type}
            )
        ):
            raise Misdeclared(f"In `input`, {fault}", "input")
    for at, (name, declared, _) in enumerate(signature.arguments):
        if declared.holds("dict", *NODES) or "None" in str(declared):
            cause = f"{declared} has no form as text. Use numbers, strings, lists and tuples"
            raise Misdeclared(cause, "parameters", at, "type")
        if name not in written:
            raise Misdeclared(f"`input` leaves out `{name}`. Add {{{name}}}", "input")
