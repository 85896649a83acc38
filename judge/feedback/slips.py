"""Slips of Python itself in a failing solution. The sandbox reads it, as it does to compile it."""

import msgspec

from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.results import Slip
from judge.problem.types import ValueType
from judge.sandbox.program import COMPILE_MIB, Limits, findings
from judge.sandbox.replies import Count, Text

MAX_SLIPS = 5


class _Found(msgspec.Struct, frozen=True):
    id: Text
    line: Count
    message: Text


def find_slips(compiled: CompiledSubmission, seconds: float) -> tuple[Slip, ...]:
    signature = compiled.spec.signature
    parameters = tuple(
        ("node",) if each.node_of else _kinds(signature.argument(each.name).value_type)
        for each in signature.passed
    )
    arguments = compiled.compile_job(), parameters, signature.convention.answer[0] == "argument"
    with compiled.slots.borrow() as slot:
        outcome = compiled.program.analyse(slot, "slips", arguments, Limits(seconds, COMPILE_MIB))
    found = findings(outcome, _Found)[:MAX_SLIPS]
    lines = (compiled.submission.line(each.line) for each in found)
    return tuple(
        Slip(each.id, line.number, line.code, each.message, line.file)
        for each, line in zip(found, lines, strict=True)
    )


def _kinds(declared: ValueType) -> tuple[str, ...]:
    return (declared.kind, *(_kinds(declared.parts[0]) if declared.kind == "list" else ()))
