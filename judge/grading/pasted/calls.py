"""A call, as the judge prints it or a person writes it."""

import re
from typing import Any

from msgspec import UNSET

from judge.errors import did_you_mean
from judge.grading.pasted.arguments import Given, bound
from judge.grading.pasted.literals import (
    GAP,
    GAP_OVER_LINES,
    MAX_QUOTED,
    NOT_EVALUATED,
    CutShort,
    Scanner,
    Unreadable,
)
from judge.grading.pasted.names import ArgumentNames, folded
from judge.problem.model import Args
from judge.problem.signature import CALLS, Method
from judge.problem.spec import WrittenCase
from judge.problem.types import NONE

_NAME = r"[^\W\d]\w*+"
_OWNER = rf"(?:{_NAME}(?:\(\))?\.)?"
CALL = re.compile(rf"(?:>>> *|assert +)?(?P<print>print\()?{_OWNER}(?!set\(\))(?P<name>{_NAME})\(")
CONSTRUCTION = re.compile(rf"(?:(?:{_NAME} +)?{_NAME} *= *(?:new +)?)?(?P<name>{_NAME})\(")
# In a report, each has its number.
METHOD_CALL = re.compile(rf"(?P<number>\d[\d,]* +)?{_OWNER}(?P<name>{_NAME})\(")
KEYWORD = re.compile(rf"({_NAME}) *=(?!=)")
TABLE_HEADING = re.compile(r"expected(?: +got)? *$", re.MULTILINE)
CALLS_LEFT_OUT = re.compile(r"… [\d,]+ (?:earlier|more)")
CYCLE = re.compile(r"\s*The last node of (\w+) leads back to position\s+(\d[\d,]{0,12})\.")
IN_PLACE = re.compile(r"\s*\w+ after the call:")
RESULT = re.compile(r" *(?:==|=>|->|→)")
SEMICOLON = re.compile(r" *;")
END_OF_LINE, REST_OF_LINE = re.compile(r"$", re.MULTILINE), re.compile(r".*")


def starts_call(scanner: Scanner, names: ArgumentNames) -> bool:
    """Whether a call of the problem's own function or class comes next."""
    found = scanner.sees(CONSTRUCTION) if names.signature.kind == "class" else None
    found = found or scanner.sees(CALL)
    return bool(found and folded(found["name"]) in map(folded, names.signature.entry_names))


def read_call(scanner: Scanner, names: ArgumentNames) -> WrittenCase:
    signature, start = names.signature, scanner.at
    if not starts_call(scanner, names):
        found = scanner.sees(CALL)
        name = found["name"][:MAX_QUOTED] if found else ""
        ours = f"This problem calls `{signature.name}`. " if signature.name else ""
        raise Unreadable(f"`{name}` is unknown. {ours}{NOT_EVALUATED}", start)
    passed = [each.name for each in signature.passed]
    if signature.kind == "class":
        scanner.take(CONSTRUCTION) or scanner.take(CALL)
        return _with_method_calls(scanner, names, bound(_given(scanner), names, passed, start))
    brackets = 0
    while starts_call(scanner, names) and (not brackets or signature.round_trip):
        call = scanner.take(CALL)
        brackets += 2 if call and call["print"] else 1
    given = _given(scanner)
    for _ in range(brackets - 1):
        if not scanner.take_mark(")"):
            raise scanner.unexpected("`)`")
    for each in signature.parameters:
        if each.cycle_in and (cycle := scanner.take(CYCLE)):
            given.append(Given(each.name, int(cycle[2].replace(",", "")), cycle.start()))
    scanner.take(IN_PLACE)
    args = bound(given, names, passed + [n for n in signature.names if n not in passed], start)
    return WrittenCase(args, "", scanner.value() if scanner.take(RESULT) else UNSET)


def _given(scanner: Scanner) -> list[Given]:
    """The scanner stands just after the opening bracket."""
    opened_at, given = scanner.at - 1, list[Given]()
    while scanner.has_more(opened_at, not given):
        at, keyword = scanner.at, scanner.take(KEYWORD)
        given.append(Given(keyword[1] if keyword else None, scanner.value(), at))
    return given


def _with_method_calls(scanner: Scanner, names: ArgumentNames, args: Args) -> WrittenCase:
    calls, results = list[Any](), list[Any]()
    while True:
        scanner.take(SEMICOLON)
        end = scanner.at
        scanner.take(GAP_OVER_LINES)
        if not calls and scanner.take(TABLE_HEADING):
            continue
        if scanner.sees(CALLS_LEFT_OUT):
            raise CutShort(scanner.at)
        if starts_call(scanner, names) or not (call := scanner.take(METHOD_CALL)):
            scanner.at = end
            break
        method = _method(call, names)
        calls.append([method.name, *_method_arguments(_given(scanner), method)])
        results.append(_result(scanner, method, in_table=bool(call["number"])))
    is_answered = any(each is not None for each in results) and UNSET not in results
    return WrittenCase(args | {CALLS: calls}, "", results if is_answered else UNSET)


def _method(call: re.Match[str], names: ArgumentNames) -> Method:
    signature, name = names.signature, call["name"][:MAX_QUOTED]
    for method in signature.methods:
        if folded(method.name) == folded(call["name"]):
            return method
    known = [each.name for each in signature.methods]
    cause = f"`{name}` is not a method.{did_you_mean(name, known)} They are {', '.join(known)}"
    raise Unreadable(cause, call.start())


def _method_arguments(given: list[Given], method: Method) -> list[Any]:
    wanted = [each.name for each in method.parameters]
    for each, name in zip(given, wanted, strict=False):
        if each.name and folded(each.name) != folded(name):
            raise Unreadable(f"write it in order, as {method.name}({', '.join(wanted)})", each.at)
    return [each.value for each in given]


def _result(scanner: Scanner, method: Method, in_table: bool) -> Any:
    """In a table, what the solution gave may follow the expected result."""
    result: Any = None if method.return_type == NONE else UNSET
    scanner.take(GAP)
    if scanner.take(RESULT):
        return scanner.value()
    if in_table:
        try:
            if result is UNSET and not scanner.sees(END_OF_LINE):
                result = scanner.value()
        except CutShort:
            result = UNSET
        scanner.take(REST_OF_LINE)
    return result
