"""Cases that the user supplies, through `--args`, `--cases` or `--input`."""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from judge.errors import InputError, did_you_mean
from judge.grading.cases import PORTION_BYTES, Case, make_cases
from judge.grading.values import decoded_size
from judge.problem.process import ProblemCodeError, ProblemProcess
from judge.problem.signature import CALLS, INPUT, Signature
from judge.problem.spec import WrittenCase
from judge.problem.types import type_mismatch
from judge.storage.encoding import decode_text, detect_encoding
from judge.storage.files import describe_size, read_limited
from judge.submission.file_kinds import foreign_kind

GROUP = "yours"
STANDARD_INPUT = Path("-")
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
    plain, cause, signature = None, "", process.problem.spec.signature
    if isinstance(args, str) and signature.kind == "class":
        from judge.grading.two_arrays import as_one_array

        args = as_one_array(args)
    try:
        plain = msgspec.json.decode(args if isinstance(args, str) else msgspec.json.encode(args))
    except (msgspec.DecodeError, ValueError, TypeError, RecursionError) as error:
        cause = f" ({_json_fault(args, error) if isinstance(args, str) else error})"
    written = _written(plain, "your case", msgspec.UNSET, signature, "--args")
    if not written:
        example = msgspec.json.encode(process.problem.spec.examples[0].args).decode()
        raise InputError(f"--args is not a JSON object{cause}. Write it like '{example}'.")
    return _case(process, "--args", written)


def case_from_input(process: ProblemProcess, path: Path) -> Case:
    """From a text file, or from standard input if the path is `-`."""
    spec = process.problem.spec
    if not spec.signature.takes_raw_text:
        why = (
            "makes its input from arguments"
            if spec.signature.kind == "program"
            else "is no program"
        )
        example = msgspec.json.encode(spec.examples[0].args).decode()
        raise InputError(f"{spec.id} {why}, so --input does not apply. Write --args '{example}'.")
    place = "standard input" if path == STANDARD_INPUT else str(path)
    data = (
        _standard_input() if path == STANDARD_INPUT else read_limited(path, MAX_LINE, "text file")
    )
    text = decode_text(data)
    if kind := foreign_kind(data, text):
        raise InputError(f"{place} is {kind}, not text. Save the input as plain text.")
    return _case(process, place, WrittenCase({INPUT: text}, "your input"))


def _standard_input() -> bytes:
    try:
        data = sys.stdin.buffer.read(MAX_LINE + 1)
    except (AttributeError, OSError, ValueError):
        raise InputError("Standard input cannot be read. Give --input a file.") from None
    if len(data) > MAX_LINE:
        raise InputError(f"Standard input is over {describe_size(MAX_LINE)}. Make it smaller.")
    return data


def _case(process: ProblemProcess, place: str, written: WrittenCase) -> Case:
    _require_valid(process, {place: written})
    return _answered(process, {place: written})[0]


def _answered(process: ProblemProcess, written: dict[str, WrittenCase]) -> list[Case]:
    spec = process.problem.spec
    if not spec.signature.takes_raw_text:
        return make_cases(process, GROUP, list(written.values()))
    # Nothing but the model answer can tell that such an input is malformed.
    cases = []
    for place, case in written.items():
        try:
            cases += make_cases(process, GROUP, [case])
        except ProblemCodeError as error:
            raise InputError(
                f"{place}: the model answer fails on this input. {error.cause} "
                f"`judge show {spec.id}` gives the form of the input."
            ) from None
    return cases


def _written(
    args: Any, name: str, expected: Any, signature: Signature, place: str
) -> WrittenCase | None:
    if signature.kind == "class":
        from judge.grading.two_arrays import from_two_arrays, is_two_arrays

        if is_two_arrays(args):
            return from_two_arrays(args, name, expected, signature, place)
    return WrittenCase(args, name, expected) if isinstance(args, dict) else None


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
            yield from _answered(self._process, portion)

    def _portions(self) -> Iterator[dict[str, WrittenCase]]:
        """Each case is under its place in the file."""
        lines = io.TextIOWrapper(io.BytesIO(self._data), self._encoding, errors="replace")
        portion: dict[str, WrittenCase] = {}
        size, signature = 0, self._process.problem.spec.signature
        for number, line in enumerate(iter(lambda: lines.readline(MAX_LINE + 1), ""), 1):
            place = f"{self._path}, line {number}"
            if len(line) > PORTION_BYTES and (
                len(line) > MAX_LINE or decoded_size(line.encode()) > MAX_DECODED_LINE_BYTES
            ):
                raise InputError(f"{place}: this is too large for one case. {LINE_FORM}")
            if text := line.strip().strip(NOT_CONTENT):
                portion[place] = _read_line(text, place, f"line {number}", signature)
                size += len(line)
            if size > PORTION_BYTES:
                yield portion
                portion, size = {}, 0
        if portion:
            yield portion


def _read_line(line: str, place: str, name: str, signature: Signature) -> WrittenCase:
    try:
        record = msgspec.json.decode(line)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise InputError(f"{place}: {_json_fault(line, error)}. {LINE_FORM}") from None
    for key in record if isinstance(record, dict) else ():
        if key not in LINE_KEYS:
            raise InputError(
                f"{place}: `{key}` is unknown.{did_you_mean(key, LINE_KEYS)} {LINE_FORM}"
            )
    record = record if isinstance(record, dict) else {}
    name, expected = str(record.get("name", name)), record.get("expected", msgspec.UNSET)
    if written := _written(record.get("args"), name, expected, signature, place):
        return written
    raise InputError(f'{place}: there is no "args" object. {LINE_FORM}')


def _json_fault(text: str, error: Exception) -> str:
    outside_strings = JSON_STRING.sub('""', text[:10_000]).strip()
    slips = (cause for symptom, cause in JSON_SLIPS if re.search(symptom, outside_strings))
    return next(slips, str(error))


def _require_valid(process: ProblemProcess, written: dict[str, WrittenCase]) -> None:
    spec = process.problem.spec
    errors = process.validation_errors([case.args for case in written.values()])
    for (place, case), error in zip(written.items(), errors, strict=True):
        if not error and case.expected is not msgspec.UNSET:
            error = _fault_in_expected(case, spec.signature)
        if error:
            advice = f"`judge show {spec.id}` lists what the problem allows."
            if spec.signature.kind == "class":
                example = spec.examples[0].args
                start = msgspec.json.encode(example | {CALLS: example[CALLS][:3]}).decode()
                advice += f" Its arguments are written like {start}."
            raise InputError(f"{place}: {error}. {advice}")


def _fault_in_expected(case: WrittenCase, signature: Signature) -> str | None:
    if signature.kind == "class":
        count = len(case.args[CALLS])
        if not isinstance(case.expected, list) or len(case.expected) != count:
            return f'"expected" must list one result for each call, {count:,} in all'
    return type_mismatch(case.expected, signature.answer_type(case.args), '"expected"')
