"""Runs edited copies of a solution on small cases. The answers are judged here, outside."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from judge.feedback.repair.small_cases import SmallCase
from judge.grading.answers import verdict_on_answer
from judge.grading.cases import Case
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.results import Verdict
from judge.sandbox.backend import Slot
from judge.sandbox.inside.analysis.edits.edit import Splice
from judge.sandbox.inside.protocol import FAILED, TOO_LONG
from judge.sandbox.program import Form, Limits, findings
from judge.sandbox.replies import Count, Returned, Text

# Small cases need little, and an edit that doubles a list for ever is stopped the sooner.
LIMITS = Limits(kill_seconds=1.5, memory_mib=96)
LEAST_STEPS, STEPS_PER_BYTE, TIMES_ITS_OWN, TIMES_THE_MODELS = 600, 20, 4, 12
PROFILE_PATIENCE, MAX_STEPS = 3, 400_000


class Run(Struct, frozen=True, array_like=True):
    """Of one source on one case."""

    steps: Count
    answer: str
    lines: frozenset[Count]
    kinds: Annotated[dict[Text, Text], Meta(max_length=2000)]


class Trial(Struct, frozen=True, array_like=True):
    """Of one candidate, on as many cases as it lasted."""

    steps: Count
    answers: list[str]


class Check(Struct, frozen=True):
    """A case, and what the source before the edit did on it."""

    case: Case
    run: Run
    passed: bool
    # What an edit of it may take.
    step_limit: int


class Trials:
    """Threads may share it."""

    def __init__(self, compiled: CompiledSubmission) -> None:
        self._compiled = compiled
        self._verdicts: dict[tuple[bytes, str], bool] = {}
        self.seconds = 0.0

    def profile(self, slot: Slot, text: str, cases: Sequence[SmallCase]) -> list[Check]:
        """For as many of the first cases as one child gets through."""
        # A solution may be far slower than the model, so the case that matters most gets longest.
        limits = [MAX_STEPS // 4, *(PROFILE_PATIENCE * _usual_steps(each) for each in cases[1:])]
        arguments = text, tuple(min(MAX_STEPS, each) for each in limits), None
        runs = self._findings(slot, [each.case for each in cases], arguments, Run)
        return [
            Check(
                each.case,
                run,
                self.is_right(each.case, run.answer),
                _usual_steps(each) + TIMES_ITS_OWN * run.steps * (run.answer != TOO_LONG),
            )
            for each, run in zip(cases, runs, strict=False)
        ]

    def run(
        self,
        slot: Slot,
        text: str,
        candidates: Sequence[tuple[Splice, ...]],
        checks: Sequence[Check],
        patience: int = 1,
        most_failures: int = 0,
    ) -> list[Trial]:
        """One for each candidate. `patience` multiplies the limits on steps."""
        cases = [each.case for each in checks]
        limits = tuple(min(MAX_STEPS, patience * each.step_limit) for each in checks)
        known_wrong = "" if checks[0].passed else checks[0].run.answer
        trials: list[Trial] = []
        while rest := tuple(candidates[len(trials) :]):
            arguments = text, limits, rest, known_wrong, most_failures
            found = self._findings(slot, cases, arguments, Trial)[: len(rest)]
            trials += found
            if len(found) < len(rest):
                # The next one ended the child. If it was the first, so may all the others.
                trials += [Trial(MAX_STEPS, [])] * (1 if found else len(rest))
        return trials

    def passes(self, checks: Sequence[Check], trial: Trial) -> list[bool]:
        """One for each check."""
        answers = trial.answers + [FAILED] * len(checks)
        return [self.is_right(each.case, got) for each, got in zip(checks, answers, strict=False)]

    def is_right(self, case: Case, answer: str) -> bool:
        if answer in (FAILED, TOO_LONG):
            return False
        if (key := (case.encoded_args, answer)) not in self._verdicts:
            reply = Returned(msgspec.Raw(answer.encode()), 0)
            found = verdict_on_answer(self._compiled.process, case, reply, printed=False)
            self._verdicts[key] = found.verdict is Verdict.ACCEPTED
        return self._verdicts[key]

    def _findings(
        self, slot: Slot, cases: Sequence[Case], arguments: tuple[object, ...], form: type[Form]
    ) -> list[Form]:
        program = self._compiled.program
        call = program.call_job([each.encoded_args for each in cases])
        outcome = program.analyse(slot, "repair_trials", (call, *arguments), LIMITS)
        self.seconds += outcome.seconds
        return findings(outcome, form)


def _usual_steps(small: SmallCase) -> int:
    size = len(small.case.encoded_args) + len(small.case.encoded_expected)
    return LEAST_STEPS + STEPS_PER_BYTE * size + TIMES_THE_MODELS * small.model_steps
