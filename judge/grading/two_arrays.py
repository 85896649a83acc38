"""A class's calls as LeetCode writes them: an array of names, and an array of their arguments."""

from typing import Any

from judge.errors import InputError
from judge.problem.signature import CALLS, Signature
from judge.problem.spec import WrittenCase


def is_two_arrays(value: Any) -> bool:
    match value:
        case [[str(), *_], list() as arguments]:
            return all(isinstance(each, list) for each in arguments)
    return False


def from_two_arrays(
    arrays: list[Any], name: str, expected: Any, signature: Signature, place: str
) -> WrittenCase:
    """Each array starts with the constructor, and so does a list of expected results."""
    (methods, arguments), wanted = arrays, signature.names[:-1]
    if len(methods) != len(arguments):
        counts = f"{len(methods):,} names, but {len(arguments):,} lists of arguments"
        raise InputError(f"{place}: there are {counts}. Give each name a list, even an empty one.")
    if methods[0] != signature.name or len(arguments[0]) != len(wanted):
        constructor = f"{signature.name}({', '.join(wanted)})"
        raise InputError(
            f"{place}: the first call must be {constructor}. Start both arrays with it."
        )
    calls = [[method, *given] for method, given in zip(methods[1:], arguments[1:], strict=True)]
    if isinstance(expected, list) and len(expected) == len(methods):
        expected = expected[1:]
    args = dict(zip(wanted, arguments[0], strict=True))
    return WrittenCase(args | {CALLS: calls}, name, expected)
