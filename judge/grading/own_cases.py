"""Cases that the user supplies, through `--args` or `--cases`."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from judge.errors import InputError, did_you_mean
from judge.grading.cases import PORTION_BYTES, Case, make_cases
from judge.grading.values import decoded_size
from judge.problem.process import ProblemProcess
from judge.problem.spec import WrittenCase
from judge.problem.types import type_mismatch
from judge.storage.encoding import detect_encoding
from judge.storage.files import read_limited

GROUP = "yours"
MAX_CASES_BYTES = 64 << 20
MAX_LINE, MAX_DECODED_LINE_BYTES = 16 << 20, 128 << 20
# A byte order mark, and the character with which DOS ends a file.
NOT_CONTENT = "\ufeff\x1a"
LINE_KEYS = ("args", "expected", "name")
LINE_FORM = 'Each line is {"args": {...}}, with an optional "expected".'
JSON_STRING = re.compile(r'"(?:\\.|[^"\\])*+"?')
JSON_SLIPS = (
    (r"^```", "a Markdown code fence is not JSON"),
    (r"#|//", "JSON has no comments"),
    (r"['\u2018\u2019\u201c\u201d]", "JSON needs straight double quotes"),
    (r"\b(True|False|None)\b", "JSON spells these true, false and null"),
    (r"\b(NaN|Infinity)\b", "JSON has only finite numbers"),
    (r"\(", "JSON writes a tuple in square brackets"),
    (r"\{ *\w+ *:", "the names have no double quotes, which the shell may have removed"),
    (r"^\[|^\{$", "it must be one object on one line"),
)


def case_from_args(process: ProblemProcess, args: Any) -> Case:
    """From a mapping of argument names to values, or the same as JSON text."""
    plain, cause = None, ""
    try:
        plain = msgspec.json.decode(args if isinstance(args, str) else msgspec.json.encode(args))
    except (msgspec.DecodeError, ValueError, TypeError, RecursionError) as error:
        cause = f" ({_json_fault(args, error) if isinstance(args, str) else error})"
    if not isinstance(plain, dict):
        example = msgspec.json.encode(process.problem.spec.examples[0].args).decode()
        raise InputError(f"--args is not a JSON object{cause}. Write it like '{example}'.")
    written = WrittenCase(plain, "your case")
    _require_valid(process, {"--args": written})
    return make_cases(process, GROUP, [written])[0]


class CasesFile:
    """All of it is checked at once. Only a few of its lines are ever held as Python values."""

    def __init__(self, process: ProblemProcess, path: Path) -> None:
        self._process, self._path = process, path
        self._data = read_limited(path, MAX_CASES_BYTES, "file of cases")
        self._encoding = detect_encoding(self._data)
        # A line that cannot be read is found in far less time than one that is invalid.
        self.count = sum(map(len, self._portions()))
        if not self.count:
            raise InputError(f"{path} holds no cases. {LINE_FORM}")
        for portion in self._portions():
            _require_valid(process, portion)

    def cases(self) -> Iterator[Case]:
        for portion in self._portions():
            yield from make_cases(self._process, GROUP, list(portion.values()))

    def _portions(self) -> Iterator[dict[str, WrittenCase]]:
        """Each case is under its place in the file."""
        lines = io.TextIOWrapper(io.BytesIO(self._data), self._encoding, errors="replace")
        portion: dict[str, WrittenCase] = {}
        size = 0
        for number, line in enumerate(iter(lambda: lines.readline(MAX_LINE + 1), ""), 1):
            place = f"{self._path}, line {number}"
            if len(line) > PORTION_BYTES and (
                len(line) > MAX_LINE or decoded_size(line.encode()) > MAX_DECODED_LINE_BYTES
            ):
                raise InputError(f"{place}: this is too large for one case. {LINE_FORM}")
            if text := line.strip().strip(NOT_CONTENT):
                portion[place] = _read_line(text, place, f"line {number}")
                size += len(line)
            if size > PORTION_BYTES:
                yield portion
                portion, size = {}, 0
        if portion:
            yield portion


def _read_line(line: str, place: str, name: str) -> WrittenCase:
    try:
        record = msgspec.json.decode(line)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise InputError(f"{place}: {_json_fault(line, error)}. {LINE_FORM}") from None
    for key in record if isinstance(record, dict) else ():
        if key not in LINE_KEYS:
            raise InputError(
                f"{place}: `{key}` is unknown.{did_you_mean(key, LINE_KEYS)} {LINE_FORM}"
            )
    if not isinstance(record, dict) or not isinstance(record.get("args"), dict):
        raise InputError(f'{place}: there is no "args" object. {LINE_FORM}')
    expected = record.get("expected", msgspec.UNSET)
    return WrittenCase(record["args"], str(record.get("name", name)), expected)


def _json_fault(text: str, error: Exception) -> str:
    outside_strings = JSON_STRING.sub('""', text[:10_000]).strip()
    slips = (cause for symptom, cause in JSON_SLIPS if re.search(symptom, outside_strings))
    return next(slips, str(error))


def _require_valid(process: ProblemProcess, written: dict[str, WrittenCase]) -> None:
    spec = process.problem.spec
    errors = process.validation_errors([case.args for case in written.values()])
    for (place, case), error in zip(written.items(), errors, strict=True):
        if not error and case.expected is not msgspec.UNSET:
            error = type_mismatch(
                case.expected, spec.signature.answer_type(case.args), '"expected"'
            )
        if error:
            raise InputError(
                f"{place}: {error}. `judge show {spec.id}` lists what the problem allows."
            )
