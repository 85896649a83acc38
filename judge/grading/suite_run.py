"""The one loop over cases: runs a compiled submission through a plan."""

import contextlib
import functools
import threading
from collections.abc import Iterator

from msgspec.structs import replace

from judge.grading.case_verdict import CaseVerdict
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.events import OnEvent
from judge.grading.plan import AfterFailure, Batch, Plan, Tally
from judge.grading.problem_context import ProblemContext
from judge.grading.results import Report, Verdict
from judge.sandbox.backend import Slot
from judge.sandbox.slots import Task


class SuiteRun:
    """Batches run side by side, but count in the plan's order, so the first failure is the same."""

    def __init__(
        self, context: ProblemContext, compiled: CompiledSubmission, plan: Plan, on_event: OnEvent
    ) -> None:
        self._context, self._compiled, self._plan, self._on_event = (
            context,
            compiled,
            plan,
            on_event,
        )
        self._total_limit = plan.total_seconds(context) * (context.time_scale or 1)
        self._lock = threading.Lock()
        self._sweep_seconds = 0.0
        self._groups_ended: set[str] = set()
        self.tally = Tally()

    def run(self) -> Report:
        with contextlib.closing(self._compiled.slots.in_order(self._tasks())) as finished:
            for batch, runs in finished:
                if batch.cases and not self._add_to_tally(batch, runs):
                    break
        return self._report()

    @property
    def loading_notes(self) -> tuple[str, ...]:
        failures = self.tally.failures
        return self._compiled.loading.notes(failures[0].verdict.blamed_line if failures else 0)

    def _tasks(self) -> Iterator[Task[tuple[Batch, list[CaseRun]]]]:
        for batch in self._plan.batches(self._context, self._compiled.slots.width):
            if not batch.cases or batch.cases[0].group not in self._groups_ended:
                yield functools.partial(self._run_batch, batch)

    def _run_batch(self, batch: Batch, slot: Slot) -> tuple[Batch, list[CaseRun]]:
        """Up to its first failure. This runs in a slot's thread."""
        compiled = self._plan.with_limit_for(self._compiled, batch)
        coming = compiled.judge_cases(slot, batch.cases, tiny=batch.is_sweep)
        runs, seconds = [], 0.0
        for case in batch.cases:
            if batch.optional and not self._plan.has_time_for_optional(self._sweep_seconds):
                break
            # Only batches that are in the tally count, so running ahead changes no verdict.
            is_over = self.tally.case_seconds + seconds > self._total_limit
            run = CaseRun(case, self._over_total_limit()) if is_over else next(coming)
            runs.append(run)
            seconds += run.seconds
            if batch.is_sweep:
                with self._lock:
                    self._sweep_seconds += run.seconds
            if not run.passed:
                break
        return batch, runs

    def _add_to_tally(self, batch: Batch, runs: list[CaseRun]) -> bool:
        """Says whether to go on."""
        tally, plan, group = self.tally, self._plan, batch.cases[0].group
        if group in self._groups_ended:
            return True
        tally.seed, runs = batch.seed, self._within_total_limit(runs)
        failure = runs[-1] if runs and not runs[-1].passed else None
        passes = runs[:-1] if failure else runs
        for run in passes[: max(0, plan.max_cases_listed - len(tally.results))]:
            tally.results.append(
                self._compiled.result(run, len(tally.results) < plan.max_cases_in_full)
            )
        tally.passed_in[group] += len(passes)
        tally.unchecked += sum(bool(run.verdict.message) for run in passes)
        tally.solution_seconds += sum(run.call_seconds for run in runs)
        if failure:
            is_first = all(each.case.group != group for each in tally.failures)
            tally.failures += [failure] * is_first
            in_full = is_first or len(tally.results) < plan.max_cases_in_full
            in_full &= failure.verdict.has_failing_input
            tally.results.append(self._compiled.result(failure, in_full))
            following = plan.after_failure(failure)
            if following is AfterFailure.STOP:
                return False
            if following is AfterFailure.NEXT_GROUP:
                self._groups_ended.add(group)
        elif len(runs) < len(batch.cases):
            tally.groups_cut_short.add(group)
        self._on_event(plan.progress(tally, group))
        return True

    def _within_total_limit(self, runs: list[CaseRun]) -> list[CaseRun]:
        for at, run in enumerate(runs):
            if self.tally.case_seconds > self._total_limit:
                return [*runs[:at], CaseRun(run.case, self._over_total_limit())]
            self.tally.case_seconds += run.seconds
        return runs

    def _over_total_limit(self) -> CaseVerdict:
        message = (
            f"Its cases together took over {self._total_limit:.3g} s, the limit for a whole "
            "submission, so the rest were not run."
        )
        return CaseVerdict(Verdict.TIME_LIMIT, message, over_total_limit=True)

    def _report(self) -> Report:
        tally = self.tally
        if tally.failures:
            verdict, message = tally.failures[0].verdict.verdict, tally.failures[0].verdict.message
        elif tally.unchecked:
            counts = f"{tally.unchecked:,} of {tally.passed:,}"
            verdict, message = Verdict.ACCEPTED, f"No case failed, but {counts} went unchecked."
        elif tally.passed == 1:
            verdict, message = Verdict.ACCEPTED, "The case passed."
        else:
            verdict, message = Verdict.ACCEPTED, f"All {tally.passed:,} cases passed."
        report = self._context.blank_report(self._plan.seed, self._compiled.program.policy)
        cases, notes = tuple(tally.results), report.notes + self.loading_notes
        report = replace(report, verdict=verdict, message=message, cases=cases, notes=notes)
        return self._plan.scored(self._context, replace(report, unchecked=tally.unchecked), tally)
