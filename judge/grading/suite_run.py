"""Runs a submission through a problem's groups of cases, and scores it."""

import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator, Sequence

import msgspec

from judge.grading.cases import Case
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.problem_context import ProblemContext
from judge.grading.results import CaseResult, GroupResult, Report, Verdict
from judge.problem.spec import Group
from judge.sandbox.backend import Slot
from judge.sandbox.slots import Task

CASES_PER_TASK, CASES_PER_LONE_TASK = 150, 1000
PRACTICE_SWEEP_SECONDS = 3.0
Progress = Callable[[str], None]


def no_progress(_: str) -> None:
    """For callers that show nothing."""


class SuiteRun:
    """In practice it stops at the first failure. If thorough, it tries every group, in full."""

    def __init__(
        self,
        context: ProblemContext,
        compiled: CompiledSubmission,
        seed: int,
        progress: Progress = no_progress,
    ) -> None:
        self._context, self._compiled, self._seed, self._progress = (
            context,
            compiled,
            seed,
            progress,
        )
        self._groups = context.spec.all_groups
        self._results: list[CaseResult] = []
        self._sweep_seconds = 0.0
        self._cut_short: set[str] = set()
        self.failures: list[CaseRun] = []
        self.solution_seconds = 0.0

    def practise(self) -> Report:
        self._until_failure(self._groups, may_cut=True)
        return self._report()

    def thoroughly(self, stop_at_first_failure: bool = False) -> Report:
        if stop_at_first_failure:
            self._until_failure(self._groups, may_cut=False)
        else:
            for group in self._groups:
                self._until_failure([group], may_cut=False)
        return self._report()

    def _until_failure(self, groups: Iterable[Group], may_cut: bool) -> None:
        tasks = (task for group in groups for task in self._tasks(group, may_cut))
        with contextlib.closing(self._compiled.slots.in_order(tasks)) as finished:
            for tried in (each for portion in finished for each in portion):
                self._results.append(self._compiled.result(tried, in_full=not tried.passed))
                self.solution_seconds += tried.call_seconds
                if not tried.passed:
                    self.failures.append(tried)
                    return
                self._progress(f"{len(self._results):,} cases passed, now in {tried.case.group}")

    def _tasks(self, group: Group, may_cut: bool) -> Iterator[Task[list[CaseRun]]]:
        cases = self._context.suite.cases(group, self._seed)
        if not group.sweep:
            for case in cases:
                yield functools.partial(self._alone, case)
            return
        always = group.sweep.always
        # Splitting costs forks, and pays only where there are slots to share the parts.
        size = CASES_PER_TASK if self._compiled.slots.width > 1 else CASES_PER_LONE_TASK
        for part, optional in (cases[:always], False), (cases[always:], may_cut):
            for start in range(0, len(part), size):
                yield functools.partial(self._sweep, part[start : start + size], optional)

    def _alone(self, case: Case, slot: Slot) -> list[CaseRun]:
        return [self._compiled.alone(slot, case)]

    def _sweep(self, cases: Sequence[Case], optional: bool, slot: Slot) -> list[CaseRun]:
        def go_on() -> bool:
            return not optional or self._sweep_seconds < PRACTICE_SWEEP_SECONDS

        done = []
        for tried in self._compiled.until_failure(slot, cases, go_on):
            done.append(tried)
            self._sweep_seconds += tried.cpu_seconds
        if len(done) < len(cases) and all(tried.passed for tried in done):
            self._cut_short.add(cases[0].group)
        return done

    def _report(self) -> Report:
        groups = tuple(map(self._group_result, self._groups))
        earned = sum(group.weight for group in groups if group.verdict is Verdict.ACCEPTED)
        if self.failures:
            verdict, message = self.failures[0].ruling.verdict, self.failures[0].ruling.message
        else:
            verdict, message = Verdict.ACCEPTED, f"All {len(self._results):,} cases passed."
        report = self._context.report(self._seed, verdict, message)
        cuts = tuple(
            f"The group `{group.name}` was cut short for time, after {group.passed:,} cases. "
            "`judge stress` tries more."
            for group in groups
            if group.name in self._cut_short and group.verdict is Verdict.ACCEPTED
        )
        return msgspec.structs.replace(
            report,
            score=earned / sum(group.weight for group in groups),
            cases=tuple(self._results),
            groups=groups,
            notes=report.notes + cuts,
        )

    def _group_result(self, group: Group) -> GroupResult:
        verdicts = [result.verdict for result in self._results if result.group == group.name]
        # A group ends with its failure, if it has one.
        verdict = verdicts[-1] if verdicts else None
        return GroupResult(group.name, group.weight, verdict, verdicts.count(Verdict.ACCEPTED))
