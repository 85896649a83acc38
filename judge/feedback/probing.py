"""Quick looks at how a solution answers many small inputs. They inform, and never grade."""

import functools
import math
from collections.abc import Sequence

import msgspec

from judge.grading.case_verdict import CaseVerdict
from judge.grading.cases import Case
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.results import Verdict
from judge.grading.values import decoded_size
from judge.sandbox.backend import Slot
from judge.sandbox.outcome import Ending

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
    probes: list[Probe] = []
    budget = budget or Budget(math.inf)
    while len(probes) < len(cases) and budget.seconds_left > 0:
        left = cases[len(probes) :]
        outcome = compiled.call_in_one_child(slot, left, stall_seconds)
        budget.seconds_left -= outcome.seconds
        probes += map(_small_probe, left, compiled.verdicts_on_replies(left, outcome))
        cut_off = outcome.ending is not Ending.FINISHED or not outcome.replies
        if cut_off and len(probes) < len(cases):
            case = cases[len(probes)]
            crashed = outcome.ending in (Ending.CRASHED, Ending.EXITED_EARLY, Ending.GARBLED)
            verdict = compiled.verdict_on_outcome(case, outcome) if crashed else STALLED
            probes.append(Probe(case, verdict))
    return probes


def probe_in_parallel(
    compiled: CompiledSubmission, probe_sets: list[list[Case]], seconds: float, stall_seconds: float
) -> list[list[Probe]]:
    budget = Budget(seconds)
    tasks = (
        functools.partial(probe, compiled, cases, stall_seconds=stall_seconds, budget=budget)
        for cases in probe_sets
    )
    return list(compiled.slots.in_order(tasks))


def _small_probe(case: Case, verdict: CaseVerdict) -> Probe:
    got = verdict.encoded_got
    if got and decoded_size(got) > max(MAX_KEPT_BYTES, 2 * decoded_size(case.encoded_expected)):
        verdict = msgspec.structs.replace(verdict, encoded_got=None, got_text=verdict.got_as_text)
    return Probe(case, verdict)
