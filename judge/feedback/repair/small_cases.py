"""The cases on which edits are tried. They are public, and the same each time."""

import itertools

from msgspec import Struct

from judge.grading.cases import MAX_PROBE_BYTES, Case
from judge.grading.problem_context import ProblemContext
from judge.problem.mistakes import MODEL_FILE
from judge.sandbox.backend import Slot
from judge.sandbox.program import Limits, Program
from judge.sandbox.replies import Returned
from judge.submission.reading import submission_from

WRITTEN, SWEPT = 25, 75
# The lighter half are kept, however heavy they are.
MAX_MODEL_STEPS = 1000


class SmallCase(Struct, frozen=True):
    case: Case
    # Turns of loops, and calls. They tell a case that needs long from an edit that never ends.
    model_steps: int = 0


def small_cases(context: ProblemContext, slot: Slot, failed: list[Case]) -> list[SmallCase]:
    """The first of `failed`, and then probes. The model runs in this slot."""
    written, *sweeps = context.suite.probes
    others = [*failed[1:], *_spread(written, WRITTEN), *_spread([*itertools.chain(*sweeps)], SWEPT)]
    cases = [failed[0], *(each for each in others if _size(each) <= MAX_PROBE_BYTES)]
    cases = list({each.encoded_args: each for each in cases}.values())
    steps = _model_steps(context, slot, cases)
    first, *rest = map(SmallCase, cases, itertools.chain(steps, itertools.repeat(0)))
    most = max(MAX_MODEL_STEPS, sorted([0, *steps])[len(steps) // 2])
    return [first, *(each for each in rest if each.model_steps <= most)]


def _size(case: Case) -> int:
    return len(case.encoded_args) + len(case.encoded_expected)


def _spread(cases: list[Case], count: int) -> list[Case]:
    ordered = sorted(cases, key=_size)
    return [ordered[at * len(ordered) // count] for at in range(count) if ordered]


def _model_steps(context: ProblemContext, slot: Slot, cases: list[Case]) -> list[int]:
    model = context.problem.files[f"reference/{context.spec.id}/{MODEL_FILE}"]
    program = context.program(
        slot, submission_from(MODEL_FILE, model).as_reference(), True, count_steps=True
    )
    if not isinstance(program, Program):
        return []
    limits = Limits(context.spec.limits.total, context.spec.limits.memory_mib, load_once=True)
    outcome = program.call(slot, [each.encoded_args for each in cases], limits)
    return [each.steps if isinstance(each, Returned) else 0 for each in outcome.replies]
