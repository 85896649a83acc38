"""Adds to a report why it failed: counterexample, diagnosis and growth."""

from msgspec.structs import asdict, replace

from judge.errors import JudgeError
from judge.feedback.diagnosis import diagnose
from judge.feedback.growth import measure_growth
from judge.feedback.probing import Probe, probe_in_parallel, probe_panels
from judge.feedback.shrinking import Shrinker
from judge.grading.cases import Case
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.own_cases import GROUP as OWN_GROUP
from judge.grading.problem_context import ProblemContext
from judge.grading.results import SHRINKABLE, TOO_COSTLY, Call, Counterexample, Report
from judge.grading.suite_run import Progress, no_progress

PROBING_SECONDS = 0.6
SLOW_SOLUTION_STALL_SECONDS = 0.04


class Adviser:
    """Whatever goes wrong here, the verdict stands."""

    def __init__(
        self,
        context: ProblemContext,
        compiled: CompiledSubmission,
        progress: Progress = no_progress,
    ) -> None:
        self._context, self._compiled, self._progress = context, compiled, progress

    def on_failure(self, report: Report, failure: CaseRun) -> Report:
        """For a costly failure, call `on_growth` first: the diagnosis uses it."""
        if failure.ruling.verdict in SHRINKABLE:
            unshrunk = Counterexample(**asdict(self._compiled.call_record(failure)))
            report = replace(report, counterexample=unshrunk)
        try:
            if failure.ruling.verdict in SHRINKABLE:
                return self._on_wrong(report, failure)
            if failure.ruling.verdict in TOO_COSTLY:
                return self._on_costly(report, failure)
        except JudgeError as error:
            return _noted(report, f"Some feedback is missing. {error}")
        return report

    def on_growth(self, report: Report, asked: bool) -> Report:
        self._progress("measuring growth")
        try:
            growth = measure_growth(self._context, self._compiled.slots, self._compiled.source)
        except JudgeError as error:
            return _noted(report, f"Growth could not be measured. {error}")
        if growth is None and asked:
            fixed = self._context.spec.growth is None
            cause = "this problem has a fixed size" if fixed else "too few sizes were finished"
            return _noted(report, f"There is no growth to show: {cause}.")
        return replace(report, growth=growth)

    def _on_wrong(self, report: Report, failure: CaseRun) -> Report:
        self._progress("looking for a smaller failing input")
        self._context.process.start()
        panels = probe_in_parallel(self._compiled, self._panels(), PROBING_SECONDS)
        # How far a slow solution gets varies, so only its written cases may then be starts.
        is_complete = list(map(len, panels)) == list(map(len, self._panels()))
        starts = [each for panel in (panels if is_complete else panels[:1]) for each in panel]
        with self._compiled.slots.borrow() as slot:
            smallest = Shrinker(self._compiled, slot, failure, is_slow=not is_complete).shrink(
                starts
            )
        # The user's own expected answer may be the thing that is wrong, so it is no evidence.
        own = [smallest] * (smallest is not failure) + [failure] * (failure.case.group != OWN_GROUP)
        failures = [Probe(each.case, each.ruling) for each in own]
        verdict = failure.ruling.verdict
        return replace(
            report,
            counterexample=self._counterexample(smallest, failure),
            diagnosis=diagnose(self._context, verdict, panels, failures, None) if own else None,
        )

    def _on_costly(self, report: Report, failure: CaseRun) -> Report:
        mistakes = self._context.spec.mistakes
        if not any(each.sign and set(each.verdicts) & set(TOO_COSTLY) for each in mistakes):
            return report
        self._progress("looking for a known mistake")
        panels = probe_in_parallel(
            self._compiled, self._panels()[::-1], PROBING_SECONDS, SLOW_SOLUTION_STALL_SECONDS
        )
        verdict, failures = failure.ruling.verdict, [Probe(failure.case, failure.ruling)]
        diagnosis = diagnose(self._context, verdict, panels, failures, report.growth)
        return replace(report, diagnosis=diagnosis)

    def _panels(self) -> list[list[Case]]:
        return probe_panels(self._context.spec, self._context.suite)

    def _counterexample(self, smallest: CaseRun, failure: CaseRun) -> Counterexample:
        process, call = self._context.process, self._compiled.call_record(smallest)
        witness = None
        if process.offers("feedback", "witness"):
            (witness,) = process.apply("feedback", "witness", [call.args])
        return Counterexample(
            **asdict(call),
            witness=str(witness) if witness else None,
            reduced_from=None if smallest is failure else self._origin(call, failure),
        )

    def _origin(self, smallest: Call, failure: CaseRun) -> str:
        original = failure.case.args(self._context.spec.signature)
        shortened = [
            (len(value), name)
            for name, value in original.items()
            if isinstance(value, list) and len(value) > max(1, len(smallest.args[name] or ()))
        ]
        if not shortened:
            return f'"{failure.case.name}"'
        count, name = max(shortened)
        return f'{count:,} items of {name} in "{failure.case.name}"'


def _noted(report: Report, note: str) -> Report:
    return replace(report, notes=(*report.notes, note))
