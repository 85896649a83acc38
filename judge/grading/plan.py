"""A plan says which cases a submission is run on, when to stop, and how it is scored."""

import abc
import enum
import math
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec

from judge.grading.cases import DEFAULT_SEED, Case
from judge.grading.compiled_submission import CaseRun, CompiledSubmission
from judge.grading.events import CasesRun
from judge.grading.problem_context import ProblemContext
from judge.grading.results import CaseResult, Report

# Splitting a sweep costs forks, and pays only where there are slots to share the parts.
CASES_PER_BATCH, CASES_PER_BATCH_IN_ONE_SLOT = 150, 2000


class Batch(msgspec.Struct, frozen=True):
    """Cases of one group that go to one slot together. Several share a child where they can.

    A plan that is still looking for cases gives an empty one, so that it can be cancelled.
    """

    cases: Sequence[Case]
    is_sweep: bool = False
    # Whether the plan may leave it out when time is short.
    optional: bool = False
    seed: int = DEFAULT_SEED


class AfterFailure(enum.Enum):
    STOP = enum.auto()
    NEXT_GROUP = enum.auto()
    NEXT_CASE = enum.auto()


class Tally(msgspec.Struct):
    """What has come of a plan so far."""

    results: list[CaseResult] = []
    # The first of each group.
    failures: list[CaseRun] = []
    passed_in: Counter[str] = msgspec.field(default_factory=Counter)
    # That of the batch which ran last.
    seed: int = DEFAULT_SEED
    groups_cut_short: set[str] = set()
    # Inside the solution's calls.
    solution_seconds: float = 0.0
    # Those that count towards the limit for a whole submission.
    case_seconds: float = 0.0
    # Passes whose answers a kit could not check.
    unchecked: int = 0

    @property
    def passed(self) -> int:
        return self.passed_in.total()


class Plan(abc.ABC):
    seed = DEFAULT_SEED
    # Besides failures, the report lists the first so many cases, and so many of those in full.
    max_cases_listed = sys.maxsize
    max_cases_in_full = 0

    def prepare(self, context: ProblemContext) -> None:  # noqa: B027
        """Raises InputError, before any work, if the plan does not fit the problem."""

    @abc.abstractmethod
    def batches(self, context: ProblemContext, slot_count: int) -> Iterator[Batch]: ...

    def with_limit_for(self, compiled: CompiledSubmission, batch: Batch) -> CompiledSubmission:
        """The submission with the time limit that it has in this batch."""
        return compiled

    def total_seconds(self, context: ProblemContext) -> float:
        return math.inf

    def has_time_for_optional(self, sweep_seconds: float) -> bool:
        return True

    def after_failure(self, run: CaseRun) -> AfterFailure:
        return AfterFailure.STOP

    def progress(self, tally: Tally, group: str) -> CasesRun:
        return CasesRun(tally.passed, group)

    def scored(self, context: ProblemContext, report: Report, tally: Tally) -> Report:
        """The report, which has its cases and its verdict, with its score."""
        return msgspec.structs.replace(report, score=float(report.accepted))


def in_batches(
    cases: Sequence[Case], is_sweep: bool, slot_count: int, optional: bool, seed: int
) -> Iterator[Batch]:
    """Outside a sweep, each case gets a child to itself, and so its own time and memory."""
    size = (CASES_PER_BATCH if slot_count > 1 else CASES_PER_BATCH_IN_ONE_SLOT) if is_sweep else 1
    for start in range(0, len(cases), size):
        yield Batch(cases[start : start + size], is_sweep, optional, seed)
