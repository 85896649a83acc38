"""The forms that JSON can hold: an object of arguments, a class's two arrays, a file's line."""

from typing import Any

from msgspec import UNSET

from judge.errors import InputError, did_you_mean
from judge.grading.pasted.names import ArgumentNames
from judge.problem.spec import WrittenCase

LINE_KEYS = ("args", "expected", "name")
LINE_FORM = 'As JSON, each line is {"args": {...}}, with an optional "expected".'


def from_arguments(
    args: Any, names: ArgumentNames, place: str, name: str = "", expected: Any = UNSET
) -> WrittenCase | None:
    if names.signature.kind == "class":
        from judge.grading.two_arrays import from_two_arrays, is_two_arrays

        if is_two_arrays(args):
            return from_two_arrays(args, name, expected, names.signature, place)
    if not isinstance(args, dict):
        return None
    renamed = dict(zip(names.ours(list(args)), args.values(), strict=True))
    return WrittenCase(renamed if len(renamed) == len(args) else args, name, expected)


def is_line(value: Any, names: ArgumentNames) -> bool:
    """And not the arguments themselves."""
    if not isinstance(value, dict):
        return False
    if "args" in value and (isinstance(value["args"], dict) or not names.knows("args")):
        return True
    return not any(map(names.knows, value)) and any(key in LINE_KEYS for key in value)


def from_line(line: dict[str, Any], names: ArgumentNames, place: str) -> WrittenCase:
    for key in line:
        if key not in LINE_KEYS:
            raise InputError(
                f"{place}: `{key}` is unknown.{did_you_mean(key, LINE_KEYS)} {LINE_FORM}"
            )
    name, expected = str(line.get("name", "")), line.get("expected", UNSET)
    if written := from_arguments(line.get("args"), names, place, name, expected):
        return written
    raise InputError(f'{place}: there is no "args" object. {LINE_FORM}')
