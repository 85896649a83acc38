"""What a patched file must pass before it is called a repair."""

import contextlib
import threading
from collections.abc import Iterator

from judge.errors import JudgeError
from judge.grading.cases import Case
from judge.grading.compile_errors import Rejection
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.events import ignore
from judge.grading.groups import PracticeCases
from judge.grading.plan import Batch, in_batches
from judge.grading.problem_context import ProblemContext
from judge.grading.suite_run import SuiteRun
from judge.sandbox.backend import Cancelled
from judge.submission.reading import Submission

# Added to the seed, so that the fresh cases are the same each time, and no judgement uses them.
FRESH = 2**63
# A group of larger cases takes seconds to make afresh, and tests speed more than answers.
MAX_FRESH_BYTES = 300_000


class CasesOfARepair(PracticeCases):
    """Those that it failed, the full judgement, and fresh random cases."""

    max_cases_listed = 0

    def __init__(self, seed: int, failed: list[Case]) -> None:
        super().__init__(seed)
        self._failed = failed

    def batches(self, context: ProblemContext, slot_count: int) -> Iterator[Batch]:
        yield Batch(self._failed, seed=self.seed)
        yield from super().batches(context, slot_count)
        for cases in _fresh_cases(context, self.seed):
            yield from in_batches(cases, True, slot_count, False, self.seed)


def start_making_cases(context: ProblemContext, seed: int) -> None:
    """The first time, they take longer than the search. If this fails, so will the proof."""

    def make() -> None:
        with contextlib.suppress(JudgeError, Cancelled):
            list(_fresh_cases(context, seed))

    threading.Thread(target=make, daemon=True).start()


def _fresh_cases(context: ProblemContext, seed: int) -> Iterator[list[Case]]:
    for group in context.spec.all_groups:
        judged = {each.encoded_args for each in context.suite.cases(group, seed)}
        if group.is_seeded and (group.sweep or sum(map(len, judged)) <= MAX_FRESH_BYTES):
            made = context.suite.cases(group, seed + FRESH)
            yield [each for each in made if each.encoded_args not in judged]


def first_failure(
    context: ProblemContext, compiled: CompiledSubmission, patched: Submission, plan: CasesOfARepair
) -> CaseRun | Rejection | None:
    """None if the patched file passes."""
    again = context.compile(patched, compiled.slots, compiled.program.policy)
    if isinstance(again, Rejection):
        return again
    suite_run = SuiteRun(context, again, plan, ignore)
    suite_run.run()
    return next(iter(suite_run.tally.failures), None)
