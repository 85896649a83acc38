"""The plan of `judge stress`: fresh random cases, seed after seed, until the time is up."""

import itertools
import time
from collections.abc import Iterator

from msgspec.structs import replace

from judge.errors import InputError
from judge.grading.events import CasesRun
from judge.grading.plan import Batch, Plan, Tally, in_batches
from judge.grading.problem_context import ProblemContext
from judge.grading.results import Report
from judge.problem.kit import not_in_kit

# This and `max_cases_listed` bound memory on a long run.
MAX_REMEMBERED_CASES = 1_000_000


class RandomCases(Plan):
    max_cases_listed = 50_000

    def __init__(self, first_seed: int, seconds: float) -> None:
        self.seed, self._seconds = first_seed, seconds
        self._deadline = 0.0

    def prepare(self, context: ProblemContext) -> None:
        if context.spec.kit:
            step = "`judge submit` runs all the public cases."
            raise not_in_kit(context.problem.root, "model to answer new cases", step)
        if not any(group.is_seeded for group in context.spec.all_groups):
            raise InputError(f"{context.spec.id} has no generators. Use `judge submit`.")

    def batches(self, context: ProblemContext, slot_count: int) -> Iterator[Batch]:
        self._deadline = time.monotonic() + self._seconds
        groups = [group for group in context.spec.all_groups if group.is_seeded]
        seen: set[int] = set()
        for seed, group in ((seed, each) for seed in itertools.count(self.seed) for each in groups):
            # However short the time, the first case runs: no solution is accepted on none.
            is_first = not seen
            if not is_first and not self._seconds_left():
                return
            made = context.suite.build(group, seed)
            distinct = {hash(case.encoded_args): case for case in made}
            fresh = [case for key, case in distinct.items() if key not in seen]
            if len(seen) < MAX_REMEMBERED_CASES:
                seen.update(distinct)
            if not fresh:
                yield Batch([])
            if is_first:
                yield Batch([fresh.pop(0)], seed=seed)
            yield from in_batches(fresh, bool(group.sweep), slot_count, True, seed)

    def has_time_for_optional(self, sweep_seconds: float) -> bool:
        return self._seconds_left() > 0

    def progress(self, tally: Tally, group: str) -> CasesRun:
        return CasesRun(tally.passed, group, seconds_left=self._seconds_left())

    def scored(self, context: ProblemContext, report: Report, tally: Tally) -> Report:
        if not tally.failures:
            message = f"No failure in {tally.passed:,} different cases."
            return replace(report, score=1.0, message=message)
        note = f"Found after {tally.passed:,} cases passed. `--seed {tally.seed}` finds it again."
        return replace(report, seed=tally.seed, notes=(*report.notes, note))

    def _seconds_left(self) -> float:
        return max(0.0, self._deadline - time.monotonic())
