"""Fresh random cases, seed after seed, until one fails or the time is up."""

import contextlib
import functools
import itertools
import time
from collections.abc import Iterator, Sequence

import msgspec

from judge.errors import InputError
from judge.grading.cases import Case
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.grading.results import CaseResult, Report, Verdict
from judge.grading.suite_run import CASES_PER_TASK, Progress
from judge.sandbox.backend import Slot
from judge.sandbox.slots import Task

# These bound memory on a long run.
MAX_LISTED_CASES, MAX_REMEMBERED_CASES = 50_000, 1_000_000
Round = tuple[int, list[CaseRun]]


class Stress:
    def __init__(
        self, context: ProblemContext, compiled: CompiledSubmission, progress: Progress
    ) -> None:
        self._context, self._compiled, self._progress = context, compiled, progress
        self._groups = [group for group in context.spec.groups if group.generator]
        self._deadline = 0.0
        self._started = False

    def run(self, first_seed: int, seconds: float) -> tuple[Report, CaseRun | None]:
        """After a failure, the report's seed is the one that made the failing case."""
        if not self._groups:
            raise InputError(f"{self._context.spec.id} has no generators. Use `judge submit`.")
        self._deadline = time.monotonic() + seconds
        listed: list[CaseResult] = []
        passed = 0
        with contextlib.closing(self._compiled.slots.in_order(self._tasks(first_seed))) as finished:
            for seed, tried in ((seed, each) for seed, portion in finished for each in portion):
                if not tried.passed:
                    listed.append(self._compiled.result(tried, in_full=True))
                    report = self._context.report(seed, tried.ruling.verdict, tried.ruling.message)
                    note = f"Found after {passed:,} cases passed. `--seed {seed}` finds it again."
                    notes = (*report.notes, note)
                    return msgspec.structs.replace(report, cases=tuple(listed), notes=notes), tried
                passed += 1
                if passed <= MAX_LISTED_CASES:
                    listed.append(self._compiled.result(tried, in_full=False))
                left = max(0.0, self._deadline - time.monotonic())
                self._progress(f"{passed:,} cases passed, {left:.0f} s left")
        message = f"No failure in {passed:,} different cases."
        report = self._context.report(first_seed, Verdict.ACCEPTED, message)
        return msgspec.structs.replace(report, score=1.0, cases=tuple(listed)), None

    def _has_time(self) -> bool:
        """However short the time, some cases run: no solution is accepted on none."""
        return not self._started or time.monotonic() < self._deadline

    def _tasks(self, first_seed: int) -> Iterator[Task[Round]]:
        seen: set[int] = set()
        for seed in itertools.count(first_seed):
            for group in self._groups:
                if not self._has_time():
                    return
                made = self._context.suite.build(group, seed)
                fresh = [case for case in made if hash(case.encoded_args) not in seen]
                if len(seen) < MAX_REMEMBERED_CASES:
                    seen.update(hash(case.encoded_args) for case in fresh)
                size = CASES_PER_TASK if group.sweep else 1
                for start in range(0, len(fresh), size):
                    yield functools.partial(self._try, seed, fresh[start : start + size])

    def _try(self, seed: int, cases: Sequence[Case], slot: Slot) -> Round:
        done = []
        if len(cases) == 1 and self._has_time():
            done.append(self._compiled.alone(slot, cases[0]))
        elif len(cases) > 1:
            done += self._compiled.until_failure(slot, cases, self._has_time)
        self._started = True
        return seed, done
