"""Step counts of right answers, with which a kit tells endless code from slow code."""

import itertools

from judge.feedback.endless import FEW_STEPS, counting_oracles
from judge.feedback.simpler import size_of
from judge.grading.cases import Case
from judge.grading.problem_context import ProblemContext
from judge.sandbox.backend import Slot
from judge.sandbox.program import Limits, Program
from judge.sandbox.replies import Returned
from judge.sandbox.slots import Slots

WINDOW, WINDOW_SECONDS = 40, 1.0


def steps_of_brute_force(context: ProblemContext) -> dict[str, int]:
    """By their encoded arguments, for the small public cases that take few."""
    signature = context.spec.signature
    probes = itertools.chain(*context.suite.probes)
    cases = sorted(probes, key=lambda case: size_of(case.args(signature)))
    with Slots(context.sandbox) as slots, slots.borrow() as slot:
        counts = (_counted(context, slot, each, cases) for each in counting_oracles(context, slot))
        return next(filter(None, counts), {})


def _counted(
    context: ProblemContext, slot: Slot, program: Program, cases: list[Case]
) -> dict[str, int]:
    """From the smallest up, until a window has no case that takes few, or takes too long."""
    limits = Limits(WINDOW_SECONDS, context.spec.limits.memory_mib, WINDOW_SECONDS)
    steps: dict[str, int] = {}
    for start in range(0, len(cases), WINDOW):
        inputs = [case.encoded_args for case in cases[start : start + WINDOW]]
        replies = program.call(slot, inputs, limits).replies
        few = {
            args.decode(): reply.steps
            for args, reply in zip(inputs, replies, strict=False)
            if isinstance(reply, Returned) and reply.steps <= FEW_STEPS
        }
        steps |= few
        if not few or len(replies) < len(inputs):
            break
    return steps
