"""The cases and answers that a kit stores, in place of generators and a model answer."""

from collections.abc import Sequence

import msgspec

from judge.errors import InputError
from judge.grading.cases import Case, encode_args
from judge.problem.problem_set import Problem
from judge.problem.signature import Signature
from judge.problem.spec import EXAMPLES_GROUP
from judge.storage.cache import digest
from judge.storage.encoding import decode_text

CHECKSUM_DIGITS = 16


class Line(msgspec.Struct):
    """As `--cases` takes it."""

    name: str
    args: dict[str, msgspec.Raw]
    expected: msgspec.Raw


def cases_file(problem: str, group: str) -> str:
    """By its path in the kit."""
    return f"reference/{problem}/public/{group}.jsonl"


def steps_file(problem: str) -> str:
    return f"reference/{problem}/steps.json"


def as_lines(cases: Sequence[Case], signature: Signature) -> bytes:
    def line(case: Case) -> Line:
        values = msgspec.json.decode(case.encoded_args, type=list[msgspec.Raw])
        args = dict(zip(signature.names, values, strict=True))
        return Line(case.name, args, msgspec.Raw(case.encoded_expected))

    return msgspec.json.Encoder().encode_lines(map(line, cases))


def checksum(cases: Sequence[Case]) -> str:
    """Of the values, since a file's line endings may change on its way to a student."""
    parts = (part for case in cases for part in (case.encoded_args, case.encoded_expected))
    return digest(*parts)[:CHECKSUM_DIGITS]


def stored_cases(problem: Problem, group: str) -> list[Case]:
    spec, name = problem.spec, cases_file(problem.spec.id, group)
    assert spec.kit
    try:
        lines = msgspec.json.Decoder(Line).decode_lines(decode_text(problem.files[name]))
        cases = [
            Case(
                each.name,
                group,
                msgspec.json.encode([each.args[key] for key in spec.signature.names]),
                bytes(each.expected),
            )
            for each in lines
        ]
    except (KeyError, ValueError, RecursionError, msgspec.DecodeError):
        cases = []
    if not cases or checksum(cases) != spec.kit.checksums.get(group):
        fault = "has been changed or cut short" if name in problem.files else "is missing"
        raise InputError(f"{problem.root / name} {fault}. Get a fresh copy of the kit.")
    return cases


def stored_answers(problem: Problem) -> dict[bytes, bytes]:
    """From encoded arguments to the encoded answer."""
    spec = problem.spec
    groups = (each.name for each in spec.all_groups if each.name != EXAMPLES_GROUP)
    answers = {
        case.encoded_args: case.encoded_expected
        for group in groups
        for case in stored_cases(problem, group)
    }
    for each in spec.examples:
        answers[encode_args(each.args, spec.signature)] = msgspec.json.encode(each.expected)
    return answers


def stored_steps(problem: Problem, case: Case) -> int | None:
    """How many a right answer takes, where that is few. It only informs, so it may be lost."""
    try:
        text = decode_text(problem.files[steps_file(problem.spec.id)])
        return msgspec.json.decode(text, type=dict[str, int]).get(case.encoded_args.decode())
    except (KeyError, msgspec.DecodeError):
        return None
