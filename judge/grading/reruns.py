"""Saved inputs in a submission. They run first, but only the problem's own cases earn a score."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge.grading.cases import Case
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.events import CasesRun, OnEvent
from judge.grading.groups import AllCases
from judge.grading.plan import Batch, Plan
from judge.grading.problem_context import ProblemContext
from judge.grading.results import SHRINKABLE, Report
from judge.grading.saved_inputs import EARLIER, SavedInput, saved_cases

# A counterexample is small. If it is still endless, the problem's own cases wait out the limit.
COUNTEREXAMPLE_SECONDS = 0.5


class Reruns:
    def __init__(
        self,
        context: ProblemContext,
        compiled: CompiledSubmission,
        saved: Sequence[SavedInput],
        on_event: OnEvent,
    ) -> None:
        cases, self._notes = saved_cases(context, saved)
        self._runs: list[CaseRun] = []
        self._compiled, self._is_in_kit = compiled, bool(context.spec.kit)
        on_event(CasesRun(0, saved[0].group))
        with compiled.slots.borrow() as slot:
            for group in dict.fromkeys(case.group for case in cases):
                limit = min(compiled.cpu_limit, COUNTEREXAMPLE_SECONDS * (context.time_scale or 1))
                judged = compiled.with_limit(limit, 1.0) if group == EARLIER else compiled
                for run in judged.judge_cases(slot, [c for c in cases if c.group == group], False):
                    self._runs.append(run)
                    if not run.passed and run.verdict.verdict not in SHRINKABLE:
                        break

    def deciding_plan(self, seed: int) -> Plan | None:
        """For a solution that passes all the problem's cases, and is wrong all the same.

        Limits are set for the problem's cases, so to exceed one here is no failure.
        A kit can vouch for neither the input nor the answer of a learner's own case.
        """
        if self._is_in_kit:
            return None
        wrong = (run.case for run in self._runs if run.verdict.verdict in SHRINKABLE)
        return next((OneCase(case, seed) for case in wrong), None)

    def added_to(self, report: Report) -> Report:
        runs, notes = [run for run in self._runs if not run.verdict.while_loading], self._notes
        if report.accepted:
            notes += tuple(
                f"Your {run.case.name} does not count, but it did not pass. {run.verdict.message}"
                for run in runs
                if not run.passed and run.case.group != EARLIER
            )
            runs = [run for run in runs if run.passed]
        first = next((run for run in runs if not run.passed), None)
        results = tuple(
            self._compiled.result(run, run is first or (run.passed and bool(run.verdict.message)))
            for run in runs
        )
        return replace(report, reruns=results, notes=report.notes + notes)


class OneCase(AllCases):
    """It comes before every group, so none is reached."""

    def __init__(self, case: Case, seed: int) -> None:
        super().__init__(seed)
        self._case = case

    def batches(self, context: ProblemContext, slot_count: int) -> Iterator[Batch]:
        yield Batch([self._case], seed=self.seed)
