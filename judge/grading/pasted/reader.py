"""Finds the cases in pasted text, among the labels and explanations that were copied with them."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from judge.errors import InputError
from judge.grading.pasted.arguments import Given, bound
from judge.grading.pasted.calls import CALL, END_OF_LINE, REST_OF_LINE, read_call, starts_call
from judge.grading.pasted.literals import GAP, GAP_OVER_LINES, CutShort, Scanner, Unreadable
from judge.grading.pasted.names import ArgumentNames
from judge.grading.pasted.records import from_arguments, from_line, is_line
from judge.grading.two_arrays import is_two_arrays
from judge.problem.signature import CALLS
from judge.problem.spec import WrittenCase


def _label(words: str) -> re.Pattern[str]:
    """With a colon or alone on its line, and perhaps in Markdown's bold."""
    return re.compile(rf"(?:[-*>] +)?\**(?:{words})\** *(?::\**|$)", re.IGNORECASE | re.MULTILINE)


INPUT, OUTPUT = _label("(?:last executed )?input"), _label("(?:your )?output")
EXPECTED = _label("expected(?: output| answer)?")
TITLE = _label(r"(?:example|(?:test ?)?case)s?(?: *\d+)?")
PROSE, PRINTS = _label("explanation|note|constraints|follow[- ]up"), _label("stdout")
# The judge's own words, which take no colon.
REPORTED = re.compile(r"expected +(?=[^\s=])")
HEADING = re.compile(r'(?:(?:[\w-]+ +)?[✓✗] |Smallest failing input|Failed "|Use Testcase).*')
FENCE = re.compile(r"(?:```|~~~)\w* *$|`|-{3,} *$", re.MULTILINE)
NAME = re.compile(r"([^\W\d]\w*+) *(?:=(?!=)|:)")
SEPARATOR = re.compile(r"[,;`]")
BLANK_LINE = re.compile(r"\n[ \t]*\n")
# A line of values, perhaps with names, and with no word of prose or full stop.
VALUES_ALONE = re.compile(
    r"""(?:"[^"\n]*"|'[^'\n]*'|“[^”\n]*”|\w++ *=|[-\d,:\[\]{}() \t]|\.\d|null|none|true|false)++"""
    r"(?:#.*)?$",
    re.MULTILINE | re.IGNORECASE,
)
# As in a report that was saved from a terminal.
COLOUR = re.compile(r"\x1b\[[\d;]*m")
REMARK = re.compile(r"\(.*\)|\.")


class Reader:
    """`place_of` words a line's number for an error, and `advice` ends one."""

    def __init__(
        self, text: str, names: ArgumentNames, place_of: Callable[[int], str], advice: str
    ) -> None:
        self._scanner = Scanner(re.sub(r"\r*\n|\r", "\n", COLOUR.sub("", text)))
        self._names, self._signature = names, names.signature
        self._place_of, self._advice = place_of, advice
        self._counted_to, self._lines = 0, 1

    def cases(self) -> Iterator[tuple[int, WrittenCase]]:
        """Each with the line on which it starts."""
        try:
            while self._find_start():
                line = self._line(self._scanner.at)
                is_call = starts_call(self._scanner, self._names)
                *several, last = self._inputs(self._place_of(line))
                yield from ((line, each) for each in (*several, self._with_answer(last, is_call)))
        except Unreadable as error:
            place = self._place_of(self._line(error.at))
            raise InputError(f"{place}: {error}. {self._advice}") from None

    def _line(self, at: int) -> int:
        if at < self._counted_to:
            self._counted_to, self._lines = 0, 1
        self._lines += self._scanner.text.count("\n", self._counted_to, at)
        self._counted_to = at
        return self._lines

    def _find_start(self) -> bool:
        scanner = self._scanner
        scanner.take(GAP_OVER_LINES)
        while any(map(self._take_label, (TITLE, INPUT, FENCE, HEADING, SEPARATOR))):
            scanner.take(GAP_OVER_LINES)
        return bool(scanner.next_character)

    def _sees_label(self, label: re.Pattern[str]) -> bool:
        """An argument may have a label's name."""
        name = self._scanner.sees(NAME)
        return bool(self._scanner.sees(label)) and not (name and name[1] in self._signature.names)

    def _take_label(self, label: re.Pattern[str]) -> bool:
        return self._sees_label(label) and bool(self._scanner.take(label))

    def _inputs(self, place: str) -> list[WrittenCase]:
        scanner, names, signature = self._scanner, self._names, self._signature
        if starts_call(scanner, names) or scanner.sees(CALL):
            return [read_call(scanner, names)]
        if any(map(self._sees_label, (OUTPUT, EXPECTED))):
            raise Unreadable("this answer has no input before it", scanner.at)
        given = [self._given()]
        name, first, start = given[0]
        if name is None:
            lines = first if isinstance(first, list) and first else [first]
            if all(is_line(each, names) for each in lines):
                return [from_line(each, names, place) for each in lines]
            if not self._is_first_argument(first) and (case := from_arguments(first, names, place)):
                return [case]
        in_two_arrays = signature.kind == "class" and name is None and is_two_arrays([first, []])
        while self._goes_on(given, 2 if in_two_arrays else len(signature.names)):
            given.append(self._given())
        if not in_two_arrays:
            return [WrittenCase(bound(given, names, signature.names, start))]
        if case := from_arguments([each.value for each in given], names, place):
            return [case]
        raise Unreadable("the list of names needs a second, with each call's arguments", start)

    def _is_first_argument(self, value: Any) -> bool:
        takes_dict = self._signature.arguments[0].value_type.kind == "dict"
        return takes_dict and isinstance(value, dict) and not any(map(self._names.knows, value))

    def _given(self) -> Given:
        at, name = self._scanner.at, self._scanner.take(NAME)
        return Given(name[1] if name else None, self._scanner.value(), at)

    def _goes_on(self, given: list[Given], count: int) -> bool:
        """Whether another value of this case follows. If so, the scanner moves to it."""
        scanner = self._scanner
        while scanner.take(SEPARATOR):
            scanner.take(GAP)
        end, is_same_line = scanner.at, not scanner.sees(END_OF_LINE)
        scanner.take(GAP_OVER_LINES)
        labels = (INPUT, OUTPUT, EXPECTED, TITLE, PROSE, PRINTS, REPORTED, FENCE)
        if not scanner.next_character or any(map(self._sees_label, labels)):
            goes_on = False
        elif is_same_line or len(given) >= count:
            goes_on = is_same_line
        elif name := scanner.sees(NAME):
            taken = [each.name or n for each, n in zip(given, self._signature.names, strict=False)]
            goes_on = name[1] not in taken
        else:
            is_apart = BLANK_LINE.search(scanner.text, end, scanner.at) or scanner.sees(CALL)
            # Where a cycle begins may be left out.
            is_next = len(given) >= len(self._signature.passed) and scanner.next_character == "["
            goes_on = not (given[-1].name or is_apart or (is_next and self._has_cycle))
        if not goes_on:
            scanner.at = end
        return goes_on

    @property
    def _has_cycle(self) -> bool:
        return any(each.cycle_in for each in self._signature.parameters)

    def _with_answer(self, case: WrittenCase, is_call: bool) -> WrittenCase:
        """Beside an `Expected`, which comes last, the `Output` is what some solution gave."""
        scanner, expected = self._scanner, case.expected
        # In a statement or a report, notes and drawings follow with no label.
        is_reported = is_call and expected is not UNSET
        while True:
            scanner.take(GAP_OVER_LINES)
            if self._take_label(OUTPUT) or self._take_label(EXPECTED):
                expected = self._answer()
            elif self._take_label(PRINTS):
                self._skip_lines(lambda _: any(map(scanner.sees, (OUTPUT, EXPECTED, INPUT))))
            elif scanner.take(REPORTED):
                expected, is_reported = self._reported_answer(), True
                break
            elif not any(map(scanner.take, (SEPARATOR, FENCE))):
                break
        if self._take_label(PROSE):
            self._skip_lines(lambda is_apart: self._starts_case(is_apart, in_report=False))
        elif is_reported:
            scanner.take(GAP_OVER_LINES)
            if not self._starts_case(is_apart=True, in_report=True):
                self._skip_lines(lambda is_apart: self._starts_case(is_apart, in_report=True))
        calls = case.args.get(CALLS) if self._signature.kind == "class" else None
        match expected:
            case [None, *rest] if isinstance(calls, list) and len(rest) == len(calls):
                # The first is the constructor's.
                expected = rest
        return replace(case, expected=expected)

    def _answer(self) -> Any:
        scanner = self._scanner
        scanner.take(GAP_OVER_LINES)
        scanner.take(FENCE)
        answer = scanner.value()
        while any(map(scanner.take, (SEPARATOR, REMARK))):
            scanner.take(GAP)
        if not (scanner.sees(END_OF_LINE) or any(map(scanner.sees, (EXPECTED, PROSE, TITLE)))):
            raise scanner.unexpected("the end of the answer")
        return answer

    def _reported_answer(self) -> Any:
        """A witness may stand beside it. If it was cut short, the model's answer serves."""
        try:
            answer = self._scanner.value()
        except CutShort:
            answer = UNSET
        self._scanner.take(REST_OF_LINE)
        return answer

    def _starts_case(self, is_apart: bool, in_report: bool) -> bool:
        """Prose may begin a line as a case does, but seldom a paragraph."""
        scanner = self._scanner
        if scanner.sees(INPUT) or scanner.sees(TITLE):
            return True
        if starts_call(scanner, self._names):
            return in_report or (is_apart and self._signature.kind != "class")
        name = scanner.sees(NAME)
        is_ours = not name or self._names.knows(name[1])
        return is_apart and is_ours and bool(scanner.sees(VALUES_ALONE))

    def _skip_lines(self, stops: Callable[[bool], bool]) -> None:
        """Up to the line at which `stops` is true. It is told if a blank line comes before."""
        scanner = self._scanner
        while True:
            end = scanner.at
            while end and scanner.text[end - 1].isspace():
                end -= 1
            scanner.take(GAP_OVER_LINES)
            gap = scanner.text[end : scanner.at]
            if not scanner.next_character or ("\n" in gap and stops(bool(BLANK_LINE.search(gap)))):
                return
            scanner.take(REST_OF_LINE)
