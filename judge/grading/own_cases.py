"""Cases that the user supplies, through `--args` or `--cases`."""

import re
from pathlib import Path
from typing import Any

import msgspec

from judge.errors import InputError, did_you_mean
from judge.grading.cases import Case, make_cases
from judge.problem.process import ProblemProcess
from judge.problem.spec import WrittenCase
from judge.problem.types import type_mismatch
from judge.storage.encoding import decode_text
from judge.storage.files import read_limited

GROUP = "yours"
MAX_CASES_BYTES = 64 << 20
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
    return _validated(process, {"--args": WrittenCase(plain, "your case")})[0]


def cases_from_file(process: ProblemProcess, path: Path) -> list[Case]:
    text = decode_text(read_limited(path, MAX_CASES_BYTES, "file of cases"))
    written = {
        f"{path}, line {number}": _read_line(line, f"{path}, line {number}", f"line {number}")
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip()
    }
    if not written:
        raise InputError(f"{path} holds no cases. {LINE_FORM}")
    return _validated(process, written)


def _read_line(line: str, place: str, name: str) -> WrittenCase:
    try:
        record = msgspec.json.decode(line.strip())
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


def _validated(process: ProblemProcess, written: dict[str, WrittenCase]) -> list[Case]:
    spec = process.problem.spec
    validation_errors = process.validation_errors([case.args for case in written.values()])
    for (place, case), objection in zip(written.items(), validation_errors, strict=True):
        if not objection and case.expected is not msgspec.UNSET:
            objection = type_mismatch(case.expected, spec.signature.return_type, '"expected"')
        if objection:
            raise InputError(
                f"{place}: {objection}. `judge show {spec.id}` lists what the problem allows."
            )
    return make_cases(process, GROUP, list(written.values()))
