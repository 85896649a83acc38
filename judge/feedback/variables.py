"""Adds to an error the values of the names on its line, from a second run of the same input."""

from typing import Annotated, TypeVar

import msgspec
from msgspec.structs import replace

from judge.grading.cases import encode_args
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.results import Call, Report, Variable, Verdict
from judge.sandbox.program import Limits, findings
from judge.sandbox.replies import Count, Text

# A case that took longer is not run again, unless it is the counterexample.
QUICK_SECONDS = 0.1
# Recursion this deep is slow to run again, and its last values say little.
RUNAWAY_FRAMES = 10_000
AnyCall = TypeVar("AnyCall", bound=Call)


class _Found(msgspec.Struct, frozen=True):
    line: Count
    variables: Annotated[tuple[tuple[Text, Text], ...], msgspec.Meta(max_length=20)]


def with_variables(report: Report, compiled: CompiledSubmission) -> Report:
    cases = tuple(
        replace(case, call=_completed(case.call, compiled))
        if case.call and case.cpu_seconds < QUICK_SECONDS
        else case
        for case in report.cases
    )
    smallest = report.counterexample and _completed(report.counterexample, compiled)
    return replace(report, cases=cases, counterexample=smallest)


def _completed(call: AnyCall, compiled: CompiledSubmission) -> AnyCall:
    is_an_error = call.verdict is Verdict.RUNTIME_ERROR and call.traceback
    if not is_an_error or call.frames_left_out > RUNAWAY_FRAMES:
        return call
    program, spec = compiled.program, compiled.spec
    job = program.call_job([encode_args(call.args, spec.signature)])
    with compiled.slots.borrow() as slot:
        limits = Limits(compiled.cpu_limit, spec.limits.memory_mib)
        outcome = program.analyse(slot, "variables", (job,), limits)
    *outer, innermost = call.traceback
    for found in findings(outcome, _Found):
        line = compiled.submission.line(found.line)
        if (line.number, line.file) == (innermost.line, innermost.file):
            variables = tuple(Variable(*each) for each in found.variables)
            return replace(call, traceback=(*outer, replace(innermost, variables=variables)))
    return call
