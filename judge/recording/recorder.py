"""Has the sandbox record a submission, and its repair."""

from typing import Any

import msgspec
from msgspec.structs import replace

from judge.feedback.repair.patches import patched
from judge.grading.cases import encode_args
from judge.grading.compile_errors import Rejection
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.grading.results import Call, Repair
from judge.recording.departure import find_departure
from judge.recording.lines import original_lines
from judge.recording.records import End, Indexing, Recording, Run, SourceFile, Step
from judge.sandbox.inside.protocol import CallJob
from judge.sandbox.program import Limits, findings
from judge.sandbox.slots import Slots
from judge.submission.reading import Submission

# Beyond the problem's own limits. The recorder's counts end a run sooner, unless one line is slow.
EXTRA_SECONDS, EXTRA_MIB = 4.0, 64


def record(
    context: ProblemContext,
    submission: Submission,
    args: dict[str, Any],
    policy: bool = True,
    repair: Repair | None = None,
    judged: Call | None = None,
) -> Recording | None:
    """None if the submission cannot be loaded. `judged` is a report's call on the same input."""
    case = encode_args(args, context.spec.signature)
    run = _run(context, submission, case, policy)
    if run is None:
        return None
    calls = judged.display.method_calls if judged and judged.display else ()
    failed_call = next((each.number for each in calls if each.failed), 0)
    recording = Recording(files=_files(submission), run=run, failed_call=failed_call)
    if not repair:
        return recording
    mended = replace(submission, source=patched(submission.source, repair.patch))
    repaired = _run(context, mended, case, policy)
    lines = original_lines(_all_text(submission), _all_text(mended))
    departure = find_departure(run, repaired, lines) if repaired else None
    return replace(recording, repaired_lines=repair.lines, departure=departure)


def _run(context: ProblemContext, submission: Submission, case: bytes, policy: bool) -> Run | None:
    with Slots(context.sandbox) as slots:
        compiled = context.compile(submission, slots, policy)
        if isinstance(compiled, Rejection):
            return None
        job, convention = CallJob(*compiled.program.call_job([case])), context.entry.convention
        if convention.kind != "round trip":
            return _in_one_child(compiled, job)[0]
        # As when it is judged, nothing but the text reaches the second half.
        there, back = (job._replace(convention=tuple(half)) for half in convention.halves())
        first, text = _in_one_child(compiled, there)
        if text is None:
            return first
        second, _ = _in_one_child(compiled, back._replace(cases=(msgspec.json.encode([text]),)))
        return replace(second, steps=first.steps + second.steps)


def _in_one_child(compiled: CompiledSubmission, job: CallJob) -> tuple[Run, str | None]:
    sources = tuple((each.offset, each.text) for each in _files(compiled.submission))
    limits = Limits(compiled.cpu_limit + EXTRA_SECONDS, compiled.spec.limits.memory_mib + EXTRA_MIB)
    with compiled.slots.borrow() as slot:
        outcome = compiled.program.analyse(slot, "recording", (tuple(job), sources), limits)
    form: Any = Indexing | Step | End
    parts = findings(outcome, form)
    steps = _coherent([each for each in parts if isinstance(each, Step)])
    indexing = next((each for each in parts if isinstance(each, Indexing)), Indexing())
    end = next((each for each in parts if isinstance(each, End)), End("stopped"))
    return Run(steps, end.ending, indexing), end.text


def _coherent(steps: list[Step]) -> list[Step]:
    """Up to the first whose stack has a frame that was never told."""
    known = 0
    for at, step in enumerate(steps):
        if not all(place in step.frames for place in range(known, step.depth)):
            return steps[:at]
        known = max(known, step.depth)
    return steps


def _files(submission: Submission) -> list[SourceFile]:
    offsets = (offset for _, _, offset, _ in submission.numbered_modules())
    pairs = zip(submission.modules, offsets, strict=True)
    return [
        SourceFile(submission.name, 0, submission.source),
        *(SourceFile(each.file, offset, each.source) for each, offset in pairs),
    ]


def _all_text(submission: Submission) -> str:
    """With its lines numbered as the sandbox numbers them."""
    return "\n".join(each.text for each in _files(submission))
