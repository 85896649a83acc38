"""Quick looks at how a solution answers many small inputs. They inform, and never grade."""

import functools
import math
from collections.abc import Sequence

import msgspec

from judge.grading.case_verdict import CaseVerdict
from judge.grading.cases import DEFAULT_SEED, Case, Suite
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.results import Verdict
from judge.problem.spec import Spec
from judge.sandbox.backend import Slot
from judge.sandbox.outcome import Ending, Outcome

STALL_SECONDS = 0.1
PROBES_PER_PANEL = 80
MAX_PROBES_PER_SWEEP = 600
MAX_PROBE_BYTES = 2000
STALLED = CaseVerdict(Verdict.TIME_LIMIT)


class Probe(msgspec.Struct, frozen=True):
    case: Case
    ruling: CaseVerdict


class Budget:
    """In CPU seconds, so that a busy machine gives the same feedback as a quiet one."""

    def __init__(self, seconds: float) -> None:
        self.seconds_left = seconds

    def charge(self, outcome: Outcome, stall_seconds: float) -> None:
        self.seconds_left -= (
            stall_seconds if outcome.ending is Ending.SLEPT else outcome.cpu_seconds
        )


def probe_panels(spec: Spec, suite: Suite) -> list[list[Case]]:
    """Public small cases: the written ones, then the sweeps dealt out so that each is a mix."""
    written: list[Case] = []
    swept: list[Case] = []
    for group in spec.all_groups:
        if group.sweep:
            swept += suite.cases(group, DEFAULT_SEED)[
                : min(group.sweep.always, MAX_PROBES_PER_SWEEP)
            ]
        elif not group.generator:
            written += suite.cases(group, DEFAULT_SEED)
    count = math.ceil(len(swept) / PROBES_PER_PANEL)
    small = [case for case in written if len(case.encoded_args) <= MAX_PROBE_BYTES]
    return [small, *(swept[start::count] for start in range(count))]


def probe(
    compiled: CompiledSubmission,
    cases: Sequence[Case],
    slot: Slot,
    budget: Budget | None = None,
    stall_seconds: float = STALL_SECONDS,
) -> list[Probe]:
    """One probe for each of the first cases, while the budget lasts."""
    probes: list[Probe] = []
    budget = budget or Budget(math.inf)
    while len(probes) < len(cases) and budget.seconds_left > 0:
        left = cases[len(probes) :]
        outcome = compiled.run_batch(slot, [case.encoded_args for case in left], stall_seconds)
        budget.charge(outcome, stall_seconds)
        for case, reply in zip(left, outcome.replies, strict=False):
            probes.append(Probe(case, compiled.referee.rule_on_reply(case, reply)))
        cut_off = outcome.ending is not Ending.FINISHED or not outcome.replies
        if cut_off and len(probes) < len(cases):
            case = cases[len(probes)]
            crashed = outcome.ending in (Ending.CRASHED, Ending.EXITED_EARLY, Ending.GARBLED)
            probes.append(Probe(case, compiled.referee.rule(case, outcome) if crashed else STALLED))
    return probes


def probe_in_parallel(
    compiled: CompiledSubmission,
    panels: list[list[Case]],
    seconds: float,
    stall_seconds: float = STALL_SECONDS,
) -> list[list[Probe]]:
    budget = Budget(seconds)
    tasks = (
        functools.partial(probe, compiled, panel, budget=budget, stall_seconds=stall_seconds)
        for panel in panels
    )
    return list(compiled.slots.in_order(tasks))
