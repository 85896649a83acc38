"""Cases that the user supplies, through `--args`, `--cases` or `--input`."""

import contextlib
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from judge import shell
from judge.errors import InputError
from judge.grading.cases import PORTION_BYTES, Case, make_cases
from judge.grading.pasted.names import ArgumentNames
from judge.grading.pasted.records import LINE_FORM, from_arguments, from_line, is_line
from judge.grading.values import decoded_size
from judge.problem.process import ProblemCodeError, ProblemProcess
from judge.problem.signature import CALLS, INPUT, Signature
from judge.problem.spec import Spec, WrittenCase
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
MAX_EXAMPLE = 200
RAW_TEXT_AS_VALUE = re.compile(rf"\s*(\{{|{INPUT} *=)")
# Each case, after its place in what the user gave.
Placed = list[tuple[str, WrittenCase]]


def cases_from_args(
    process: ProblemProcess, args: Any, source: str = "", place: str = "--args"
) -> list[Case]:
    """`source` is the solution's, whose own names for the arguments serve too."""
    return _answered(process, valid_cases_in(process, args, source, place))


def case_from_args(process: ProblemProcess, args: Any, source: str = "") -> Case:
    first, *others = cases_from_args(process, args, source)
    if others:
        raise InputError(f"--args holds {len(others) + 1:,} cases. This command takes just one.")
    return first


def valid_cases_in(process: ProblemProcess, args: Any, source: str, place: str) -> Placed:
    """From a mapping of argument names to values, the same as JSON, or pasted text."""
    spec = process.problem.spec
    names = ArgumentNames(spec.signature, source)
    if isinstance(args, str):
        args = _as_json_if_printed(args, spec)
    try:
        plain = msgspec.json.decode(args if isinstance(args, str) else msgspec.json.encode(args))
    except (msgspec.DecodeError, ValueError, TypeError, RecursionError) as error:
        plain = None
        if not isinstance(args, str):
            raise InputError(f"{place} cannot be JSON ({error}). {_advice(spec)}") from None
    written: Placed = []
    is_exact = isinstance(plain, dict) and plain.keys() == set(spec.signature.names)
    may_be_other = isinstance(args, str) and (is_line(plain, names) or _takes_dict_alone(spec))
    is_plain = is_exact or not may_be_other
    if is_plain and (case := from_arguments(plain, names, place)):
        written = [(place, case)]
    elif isinstance(args, str):
        written = _pasted(args, names, place, spec)
    if not written:
        raise InputError(f"{place} holds no case. {_advice(spec)}")
    for at, (where, case) in enumerate(written):
        name = "your case" + f" {at + 1}" * (len(written) > 1)
        written[at] = where, replace(case, name=case.name or name)
    _require_valid(process, written)
    return written


def _as_json_if_printed(text: str, spec: Spec) -> str:
    """The judge prints a case as `shell.single_quoted_json` has it."""
    if text.startswith("{'") and text.isascii() and '"' not in text and "\\'" not in text:
        as_json = text.replace("'", '"')
        with contextlib.suppress(msgspec.DecodeError, ValueError, RecursionError):
            if msgspec.json.decode(as_json).keys() == set(spec.signature.names):
                return as_json
    return text


def _takes_dict_alone(spec: Spec) -> bool:
    """Then an object may be that argument."""
    return [each.value_type.kind for each in spec.signature.arguments] == ["dict"]


def _pasted(text: str, names: ArgumentNames, place: str, spec: Spec) -> Placed:
    if _is_too_large(text):
        raise InputError(f"{place} is too large. Put the cases in a file, one JSON object a line.")
    if spec.signature.takes_raw_text and not RAW_TEXT_AS_VALUE.match(text):
        text = text.encode(errors="replace").decode().removesuffix("\n")
        return [(place, WrittenCase({INPUT: f"{text}\n"}))] if text else []
    # Imported late: JSON needs none of it.
    from judge.grading.pasted.reader import Reader

    def place_of(line: int) -> str:
        return f"{place}, line {line}" if "\n" in text.strip() else place

    found = Reader(text, names, place_of, _advice(spec)).cases()
    return [(place_of(line), case) for line, case in found]


def _advice(spec: Spec) -> str:
    from judge.grading.pasted.writing import as_pasted

    examples = [as_pasted(each.args, spec.signature) for each in spec.examples]
    example = examples[0] if len(examples[0]) <= MAX_EXAMPLE else min(examples, key=len)
    if len(example) > MAX_EXAMPLE:
        return f"Write a case as `judge show {spec.id}` writes its examples."
    return f"Write a case like: {example}"


def _is_too_large(text: str) -> bool:
    return len(text) > PORTION_BYTES and (
        len(text) > MAX_LINE or decoded_size(text.encode(errors="replace")) > MAX_DECODED_LINE_BYTES
    )


def case_from_input(process: ProblemProcess, path: Path) -> Case:
    """From a text file, or from standard input if the path is `-`."""
    spec = process.problem.spec
    if not spec.signature.takes_raw_text:
        why = (
            "makes its input from arguments"
            if spec.signature.kind == "program"
            else "is no program"
        )
        example = shell.quote(shell.single_quoted_json(spec.examples[0].args))
        raise InputError(f"{spec.id} {why}, so --input does not apply. Write --args {example}.")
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
    _require_valid(process, [(place, written)])
    return _answered(process, [(place, written)])[0]


def _answered(process: ProblemProcess, written: Placed) -> list[Case]:
    spec = process.problem.spec
    if not spec.signature.takes_raw_text:
        return make_cases(process, GROUP, [case for _, case in written])
    # Nothing but the model answer can tell that such an input is malformed.
    cases = []
    for place, case in written:
        try:
            cases += make_cases(process, GROUP, [case])
        except ProblemCodeError as error:
            raise InputError(
                f"{place}: the model answer fails on this input. {error.cause} "
                f"`judge show {spec.id}` gives the form of the input."
            ) from None
    return cases


class CasesFile:
    """All of it is checked at once. Only a few of its lines are ever held as Python values."""

    def __init__(self, process: ProblemProcess, path: Path, source: str = "") -> None:
        self._process, self._path, self._spec = process, path, process.problem.spec
        self._names = ArgumentNames(self._spec.signature, source)
        self._data = read_limited(path, MAX_CASES_BYTES, "file of cases")
        self._encoding = detect_encoding(self._data)
        # A line that cannot be read is found in far less time than one that is invalid.
        self.count = sum(map(len, self._portions()))
        if not self.count:
            raise InputError(f"{path} holds no cases. {_advice(self._spec)}")
        for portion in self._portions():
            _require_valid(process, portion)

    def cases(self) -> Iterator[Case]:
        for portion in self._portions():
            yield from _answered(self._process, portion)

    def _portions(self) -> Iterator[Placed]:
        portion: Placed = []
        size = 0
        for number, case, length in self._written():
            portion.append((self._place(number), replace(case, name=case.name or f"line {number}")))
            size += length
            if size > PORTION_BYTES:
                yield portion
                portion, size = [], 0
        if portion:
            yield portion

    def _written(self) -> Iterator[tuple[int, WrittenCase, int]]:
        """With its line and its size. JSON Lines are streamed, and the rest is read as pasted."""
        lines = io.TextIOWrapper(io.BytesIO(self._data), self._encoding, errors="replace")
        for number, line in enumerate(iter(lambda: lines.readline(MAX_LINE + 1), ""), 1):
            place = self._place(number)
            if _is_too_large(line):
                raise InputError(f"{place}: this is too large for one case. Make it smaller.")
            if not (text := line.strip().strip(NOT_CONTENT)):
                continue
            try:
                record = msgspec.json.decode(text)
            except (msgspec.DecodeError, ValueError, RecursionError):
                record = None
            if not is_line(record, self._names):
                yield from self._pasted(line + lines.read(MAX_LINE), number)
                return
            yield number, from_line(record, self._names, place), len(line)

    def _pasted(self, text: str, first: int) -> Iterator[tuple[int, WrittenCase, int]]:
        from judge.grading.pasted.reader import Reader

        if _is_too_large(text):
            cause = "this is not a case in JSON, and the file is too large for any other form"
            raise InputError(f"{self._place(first)}: {cause}. {LINE_FORM}")
        advice = _advice(self._spec)
        reader = Reader(text, self._names, lambda line: self._place(first + line - 1), advice)
        for line, case in reader.cases():
            yield first + line - 1, case, len(msgspec.json.encode(case.args))

    def _place(self, line: int) -> str:
        return f"{self._path}, line {line}"


def _require_valid(process: ProblemProcess, written: Placed) -> None:
    spec = process.problem.spec
    errors = process.validation_errors([case.args for _, case in written])
    for (place, case), error in zip(written, errors, strict=True):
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
