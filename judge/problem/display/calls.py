"""From a case's plain values to what is shown of them."""

from typing import Any, NamedTuple

from msgspec import UNSET

from judge.problem.display.python_text import typed_text
from judge.problem.display.records import NOT_KNOWN, Display, Figure, MethodCall
from judge.problem.model import Args
from judge.problem.signature import CALLS, Method, Parameter, Signature
from judge.problem.types import NONE, ValueType

ARGUMENT_ROOM, ANSWER_ROOM, CELL_ROOM = 150, 240, 30
# Of a class's calls: the most that are shown, and how many may follow the one that failed.
MAX_CALLS, CALLS_AFTER_FAILURE = 16, 2


class Got(NamedTuple):
    """What a solution gave."""

    value: Any = UNSET
    # It stands in for a value that is not plain data.
    text: str | None = None
    is_right: bool = False
    # The index of a class's call that failed, or of the token at which a program's output did.
    failed_at: int | None = None


NOTHING = Got()


def display_of(
    signature: Signature, args: Args, expected: Any, got: Got = NOTHING, room: int | None = None
) -> Display:
    """With `room`, as for a statement's example, each value may be that long and none is cut.

    `expected` is UNSET where it is not known.
    """
    if signature.kind == "program":
        from judge.problem.display.streams import stream_figures

        streams = stream_figures(signature, args, expected, got, whole=bool(room))
        return Display("", None, got.text if got.value is UNSET else None, figures=streams)
    call = call_as_written(signature, args, room or ARGUMENT_ROOM)
    figures = _figures(signature, args, expected, got)
    if signature.kind == "class":
        rows = _method_calls(signature, args[CALLS], expected, got, room)
        text = got.text if got.value is UNSET else None
        return Display(call, None, text, (), figures, rows, len(args[CALLS]))
    room = room or ANSWER_ROOM
    return Display(
        call,
        NOT_KNOWN if expected is UNSET else _answer_text(signature, expected, room),
        got.text if got.value is UNSET else _answer_text(signature, got.value, room),
        _remarks(signature, args),
        figures,
    )


def call_as_written(signature: Signature, args: Args, room: int) -> str:
    """Of a function, a class's constructor or both halves of a round trip."""
    given = ", ".join(_argument_text(each, args[each.name], room) for each in signature.passed)
    if trip := signature.round_trip:
        return f"{trip.decode}({trip.encode}({given}))"
    return f"{signature.name}({given})"


def method_call_as_written(method: Method, given: list[Any], room: int) -> str:
    pairs = zip(method.parameters, given, strict=True)
    return f"{method.name}({', '.join(_argument_text(*each, room) for each in pairs)})"


def _argument_text(parameter: Parameter, value: Any, room: int) -> str:
    if parameter.node_of:
        return _node_text(parameter.declared, value)
    return typed_text(value, parameter.declared, room)


def _answer_text(signature: Signature, value: Any, room: int) -> str:
    if signature.answer and signature.answer.node_of and value is not None:
        return _node_text(signature.argument(signature.answer.node_of).value_type, value)
    return typed_text(value, signature.return_type, room)


def _node_text(structure: ValueType, name: Any) -> str:
    by_value = structure.kind in ("TreeNode", "GraphNode")
    return f"<node {'' if by_value else 'at position '}{typed_text(name, structure.parts[0])}>"


def _remarks(signature: Signature, args: Args) -> tuple[str, ...]:
    remarks = [
        f"The last node of {each.cycle_in} leads back to position {args[each.name]:,}."
        for each in signature.parameters
        if each.cycle_in and args[each.name] >= 0
    ]
    if signature.answer and signature.answer.argument:
        remarks.append(f"{signature.answer.argument} after the call:")
    return tuple(remarks)


def _figures(signature: Signature, args: Args, expected: Any, got: Got) -> tuple[Figure, ...]:
    types = [*(each.declared for each in signature.parameters), signature.return_type]
    if not any(each.holds("list", "TreeNode", "ListNode") for each in types):
        return ()
    from judge.problem.display.figures import figures_of

    return figures_of(signature, args, expected, got)


def _method_calls(
    signature: Signature, calls: list[Any], expected: Any, got: Got, room: int | None
) -> tuple[MethodCall, ...]:
    methods = {each.name: each for each in signature.methods}
    results = got.value if isinstance(got.value, list) else []
    wanted = [] if expected is UNSET else expected
    count = len(calls) if room else MAX_CALLS
    end = min(len(calls), max(count, (got.failed_at or 0) + 1 + CALLS_AFTER_FAILURE))
    room, rows = room or CELL_ROOM, []
    for at in range(max(0, end - count), end):
        name, *given = calls[at]
        call = method_call_as_written(methods[name], given, room)
        declared = methods[name].return_type
        texts = (
            typed_text(each[at], declared, room) if declared != NONE and at < len(each) else ""
            for each in (wanted, results)
        )
        shown = next(texts) or NOT_KNOWN * (declared != NONE)
        rows.append(MethodCall(at + 1, call, shown, next(texts), at == got.failed_at))
    return tuple(rows)
