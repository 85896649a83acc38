"""Quick looks at how a solution answers many small inputs. They inform, and never grade."""

import functools
import math
from collections.abc import Iterator, Sequence

import msgspec

from judge.feedback.options import Budgets
from judge.grading.case_verdict import CaseVerdict
from judge.grading.cases import Case
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.results import TOO_COSTLY, Verdict
from judge.grading.values import decoded_size
from judge.sandbox.backend import Slot
from judge.sandbox.outcome import Ending, Outcome
from judge.sandbox.replies import Returned

STALLED = CaseVerdict(Verdict.TIME_LIMIT)
# Once decoded. Hundreds of probes are kept, and all go to a mistake's sign together.
MAX_KEPT_BYTES = 64 << 10


class Probe(msgspec.Struct, frozen=True):
    case: Case
    verdict: CaseVerdict


class Budget:
    def __init__(self, seconds: float) -> None:
        self.seconds_left = seconds


def probe(
    compiled: CompiledSubmission,
    cases: Sequence[Case],
    slot: Slot,
    stall_seconds: float,
    budget: Budget | None = None,
) -> list[Probe]:
    """One probe for each of the first cases, while the budget lasts."""
    return list(each_probe(compiled, cases, slot, stall_seconds, budget or Budget(math.inf)))


def each_probe(
    compiled: CompiledSubmission,
    cases: Sequence[Case],
    slot: Slot,
    stall_seconds: float,
    budget: Budget,
) -> Iterator[Probe]:
    while cases and budget.seconds_left > 0:
        outcome = compiled.call_in_one_child(slot, cases, stall_seconds)
        budget.seconds_left -= outcome.seconds
        verdicts = compiled.verdicts_on_replies(cases, outcome)
        yield from map(small_probe, cases, verdicts)
        cases = cases[len(verdicts) :]
        if cases and (outcome.ending is not Ending.FINISHED or not outcome.replies):
            crashed = outcome.ending in (Ending.CRASHED, Ending.EXITED_EARLY, Ending.GARBLED)
            if not crashed and _answering_seconds(outcome) > stall_seconds / 2:
                # The answered cases used up the child's time. The next is not to blame.
                continue
            verdict = compiled.verdict_on_outcome(cases[0], outcome) if crashed else STALLED
            yield Probe(cases[0], verdict)
            cases = cases[1:]


def probe_suite(
    compiled: CompiledSubmission, probe_sets: list[list[Case]], verdict: Verdict, budgets: Budgets
) -> list[list[Probe]]:
    """The answers of a solution that got this verdict, as far as the budget goes."""
    budget, stall_seconds = Budget(budgets.probing), budgets.probe
    if verdict in TOO_COSTLY:
        # The sweeps first: their cases are the smallest, so it gets furthest there.
        probe_sets, stall_seconds = probe_sets[::-1], budgets.probe_when_too_costly
    tasks = (
        functools.partial(probe, compiled, cases, stall_seconds=stall_seconds, budget=budget)
        for cases in probe_sets
    )
    return list(compiled.slots.in_order(tasks))


def _answering_seconds(outcome: Outcome) -> float:
    return sum(each.nanoseconds for each in outcome.replies if isinstance(each, Returned)) / 1e9


def small_probe(case: Case, verdict: CaseVerdict) -> Probe:
    got = verdict.encoded_got
    if got and decoded_size(got) > max(MAX_KEPT_BYTES, 2 * decoded_size(case.encoded_expected)):
        verdict = msgspec.structs.replace(verdict, encoded_got=None, got_text=verdict.got_as_text)
    return Probe(case, verdict)
