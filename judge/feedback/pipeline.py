"""Adds to a report why it failed. Whatever goes wrong here, the verdict stands."""

import functools

from msgspec.structs import asdict, replace

from judge.errors import JudgeError
from judge.feedback.diagnosis import (
    diagnosis_from,
    mistakes_that_answer_alike,
    mistakes_whose_sign_shows,
)
from judge.feedback.endless import EndlessSearch, may_be_endless
from judge.feedback.evidence import Evidence
from judge.feedback.growth import growing_inputs, growth_plan, measure_growth
from judge.feedback.options import NEED_THE_MODEL, Budgets, FeedbackSteps
from judge.feedback.probing import Probe, probe_suite
from judge.feedback.second_call import SECOND_CALL_NOTE, second_call_is_wrong
from judge.feedback.shrinking import smallest_failure
from judge.feedback.slips import find_slips
from judge.feedback.smallest_public import smallest_public_failure
from judge.feedback.variables import with_variables
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.events import FeedbackStarted, OnEvent, VerdictReady
from judge.grading.own_cases import GROUP as OWN_GROUP
from judge.grading.problem_context import ProblemContext
from judge.grading.results import SHRINKABLE, TOO_COSTLY, Call, Counterexample, Report
from judge.problem.types import NODES


class Pipeline:
    def __init__(
        self,
        context: ProblemContext,
        compiled: CompiledSubmission,
        report: Report,
        failure: CaseRun | None,
        budgets: Budgets,
        on_event: OnEvent,
    ) -> None:
        self._context, self._compiled, self._budgets = context, compiled, budgets
        self._report, self._on_event = report, on_event
        self._failure = self._smallest = failure
        # It answers as a known mistake does, so no repair can say otherwise.
        self._is_diagnosis_proved = False

    def run(self, wanted: FeedbackSteps) -> Report:
        if self._context.spec.kit:
            if FeedbackSteps.GROWTH_ALWAYS in wanted:
                self._note("There is no growth to show: a kit has no model answer or generators.")
            wanted &= ~NEED_THE_MODEL
        is_wrong, is_costly = self._report.verdict in SHRINKABLE, self._report.verdict in TOO_COSTLY
        asked_for_growth = FeedbackSteps.GROWTH_ALWAYS in wanted
        was_stopped = self._failure is not None and may_be_endless(self._failure.verdict)
        has_run = self._failure is not None and (is_wrong or is_costly or was_stopped)
        # In this order: each step may use what the earlier ones found.
        steps = (
            (self._call_again, self._report.accepted and FeedbackSteps.SECOND_CALL in wanted),
            (self._look_for_an_end, was_stopped and FeedbackSteps.ENDLESS in wanted),
            (self._shrink, is_wrong and FeedbackSteps.COUNTEREXAMPLE in wanted),
            (self._add_variables, is_wrong and FeedbackSteps.COUNTEREXAMPLE in wanted),
            (self._diagnose_answers, is_wrong and FeedbackSteps.MISTAKE_IN_ANSWERS in wanted),
            (
                functools.partial(self._measure_growth, asked_for_growth),
                asked_for_growth or (is_costly and FeedbackSteps.GROWTH_IF_TOO_COSTLY in wanted),
            ),
            (self._diagnose_cost, is_costly and FeedbackSteps.MISTAKE_IN_COST in wanted),
            (self._find_slips, has_run and FeedbackSteps.SLIPS in wanted),
            (self._repair, self._failure is not None and FeedbackSteps.REPAIR in wanted),
        )
        for step, applies in steps:
            try:
                if applies:
                    step()
            except JudgeError as error:
                self._note(f"Some feedback is missing. {error}")
        return self._report

    def _call_again(self) -> None:
        if second_call_is_wrong(self._context, self._compiled):
            self._note(SECOND_CALL_NOTE)

    def _look_for_an_end(self) -> None:
        compiled, failure = self._compiled, self._failure
        assert failure
        self._on_event(FeedbackStarted("seeing whether it ever ends"))
        self._context.process.start()
        with compiled.slots.borrow() as slot:
            found = EndlessSearch(self._context, compiled, slot, failure, self._budgets).find()
        if found:
            smallest, endless = found
            self._report = replace(self._report, endless=endless)
            self._show(smallest)

    def _shrink(self) -> None:
        compiled, failure = self._compiled, self._failure
        assert failure
        if self._report.endless:
            return
        self._on_event(FeedbackStarted("looking for a smaller failing input"))
        self._set_counterexample(failure)
        if self._context.spec.kit:
            with compiled.slots.borrow() as slot:
                found = smallest_public_failure(
                    self._context, compiled, slot, failure, self._budgets
                )
            self._show(found)
            return
        self._context.process.start()
        # How far a slow solution gets varies, so only its written cases may then be starts.
        probes = self._probes
        is_slow = list(map(len, probes)) != list(map(len, self._context.suite.probes))
        starts = [each for part in (probes[:1] if is_slow else probes) for each in part]
        with compiled.slots.borrow() as slot:
            smallest = smallest_failure(
                compiled,
                slot,
                failure,
                starts,
                growing_inputs(self._context),
                self._budgets,
                is_slow,
            )
        self._show(smallest)

    def _show(self, smallest: CaseRun) -> None:
        self._smallest = smallest
        shown = self._set_counterexample(smallest)
        if witness := next(filter(None, self._context.process.witnesses([shown.args])), None):
            self._report = replace(
                self._report, counterexample=replace(shown, witness=str(witness))
            )

    def _add_variables(self) -> None:
        self._report = with_variables(self._report, self._compiled)

    def _diagnose_answers(self) -> None:
        failure, smallest = self._failure, self._smallest
        assert failure and smallest
        # The user's own expected answer may be the thing that is wrong, so it is no evidence.
        own = [smallest] * (not self._is_the_original(smallest))
        own += [failure] * (failure.case.group != OWN_GROUP)
        if not own:
            return
        failures = [Probe(each.case, each.verdict) for each in own]
        evidence = Evidence(self._report.verdict, self._probes, failures)
        found = mistakes_that_answer_alike(
            self._context, self._compiled, evidence, self._budgets.probe
        )
        self._is_diagnosis_proved = bool(found)
        found = found or mistakes_whose_sign_shows(self._context, evidence)
        self._report = replace(self._report, diagnosis=diagnosis_from(found))

    def _measure_growth(self, asked: bool) -> None:
        if self._report.endless:
            if asked:
                self._note("There is no growth to show: the solution does not always end.")
            return
        self._on_event(VerdictReady(self._report))
        self._on_event(FeedbackStarted("measuring growth"))
        growth = measure_growth(self._context, self._compiled, self._budgets)
        self._report = replace(self._report, growth=growth)
        if growth is None and asked:
            is_fixed = growth_plan(self._context.spec) is None
            cause = "this problem has a fixed size" if is_fixed else "too few sizes were finished"
            self._note(f"There is no growth to show: {cause}.")

    def _diagnose_cost(self) -> None:
        failure, mistakes = self._failure, self._context.spec.mistakes
        assert failure
        if not any(each.sign and set(each.verdicts) & set(TOO_COSTLY) for each in mistakes):
            return
        self._on_event(FeedbackStarted("looking for a known mistake"))
        # A case that was never run shows nothing.
        failures = (
            [] if failure.verdict.over_total_limit else [Probe(failure.case, failure.verdict)]
        )
        evidence = Evidence(self._report.verdict, self._probes, failures, self._report.growth)
        found = mistakes_whose_sign_shows(self._context, evidence)
        self._report = replace(self._report, diagnosis=diagnosis_from(found))

    def _find_slips(self) -> None:
        self._report = replace(self._report, slips=find_slips(self._compiled, self._budgets.slips))

    def _repair(self) -> None:
        if self._report.verdict not in SHRINKABLE and not self._report.endless:
            return
        # Imported late: only `submit` and `grade` ask for it.
        from judge.feedback.repair.contradiction import contradicts
        from judge.feedback.repair.step import find_repair

        context, compiled, report = self._context, self._compiled, self._report
        assert self._failure and self._smallest
        self._on_event(VerdictReady(report, may_be_skipped=True))
        self._on_event(FeedbackStarted("looking for the line"))
        failed = [self._smallest.case, self._failure.case]
        repair = find_repair(context, compiled, report.seed, failed, self._budgets)
        self._report = replace(report, repair=repair)
        doubted = None if self._is_diagnosis_proved else report.diagnosis
        source = compiled.submission.source
        if repair and doubted and contradicts(repair, source, doubted, context.problem):
            self._report = replace(self._report, diagnosis=None)

    @functools.cached_property
    def _probes(self) -> list[list[Probe]]:
        sets = self._context.suite.probes
        return probe_suite(self._compiled, sets, self._report.verdict, self._budgets)

    def _set_counterexample(self, run: CaseRun) -> Counterexample:
        call = self._compiled.call_record(run)
        origin = None if self._is_the_original(run) else self._origin(call)
        counterexample = Counterexample(**asdict(call), reduced_from=origin)
        self._report = replace(self._report, counterexample=counterexample)
        return counterexample

    def _is_the_original(self, run: CaseRun) -> bool:
        return self._failure is not None and run.case is self._failure.case

    def _origin(self, smallest: Call) -> str:
        assert self._failure
        case = self._failure.case
        signature = self._context.spec.signature
        before, after = signature.scope(case.args(signature)), signature.scope(smallest.args)
        shortened = [
            (len(value), name)
            for name, value in before.items()
            if isinstance(value, list) and len(value) > max(1, len(after[name] or ()))
        ]
        if not shortened:
            return f'"{case.name}"'
        count, name = max(shortened)
        declared = signature.argument(name).value_type
        what = f"{'nodes' if declared.kind in NODES else 'items'} of {name}"
        return f'{count:,} {name if declared.holds("call") else what} in "{case.name}"'

    def _note(self, note: str) -> None:
        # One broken file can stop several steps.
        if note not in self._report.notes:
            self._report = replace(self._report, notes=(*self._report.notes, note))
