"""A time limit that right solutions meet with room to spare, and known-slow ones do not."""

import math

from judge.authoring.audit import Audit, CannotRun
from judge.authoring.check_files import accepted_files
from judge.authoring.check_solutions import made_variants
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.groups import AllCases
from judge.grading.plan import Batch
from judge.grading.problem_context import ProblemContext
from judge.grading.results import Verdict
from judge.submission.reading import Submission, read_submission

LIMITS = (0.1, 0.15, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 7.5, 10, 15, 20, 30, 45, 60, 90, 120)
# Learners' code in the right class is often several times slower than an author's.
LIKED_ROOM, LEAST_LIKED_SECONDS = 5, 1.0
# The checks ask for 2 on each side. With this much, they pass on the next run too.
LEAST_ROOM = 2.5


def fitting_limit(audit: Audit, is_stated: bool) -> float | None:
    """None if the stated limit will do, or if none would."""
    audit.all_cases()
    right = map(read_submission, [audit.folder / "solution.py", *accepted_files(audit.folder)])
    slowest = max(_slowest_case(audit, each, LIMITS[-1] / LEAST_ROOM) for each in right)
    if slowest == math.inf:
        raise CannotRun("a right solution is not accepted")
    stated = audit.spec.limits.cpu_seconds
    liked = max(LIKED_ROOM * slowest, LEAST_LIKED_SECONDS)
    liked = next((each for each in LIMITS if each >= liked), LIMITS[-1])
    patience = LEAST_ROOM * max(liked, stated * is_stated)
    fastest = min((_slowest_case(audit, each, patience) for each in _slow(audit)), default=math.inf)
    if is_stated and 2 * slowest <= stated < fastest / 2:
        return None
    fitting = (each for each in LIMITS if LEAST_ROOM * slowest <= each <= fastest / LEAST_ROOM)
    return max((each for each in fitting if each <= liked), default=None)


def _slow(audit: Audit) -> list[Submission]:
    made = made_variants(audit)
    return [source for each, source in made if Verdict.TIME_LIMIT in each.mistake.verdicts]


def _slowest_case(audit: Audit, submission: Submission, patience: float) -> float:
    """In the spec's seconds, before calibration. Infinite if it fails or outlasts the patience."""
    report = audit.judge(submission, _FixedLimit(audit, patience)).report
    if not report.accepted:
        return math.inf
    return max(case.cpu_seconds for case in report.cases) / (audit.context.time_scale or 1)


class _FixedLimit(AllCases):
    def __init__(self, audit: Audit, seconds: float) -> None:
        super().__init__(audit.seed)
        self._factor = seconds / audit.spec.limits.cpu_seconds

    def with_limit_for(self, compiled: CompiledSubmission, batch: Batch) -> CompiledSubmission:
        return compiled.with_limit(compiled.cpu_limit * self._factor, kill_factor=1)

    def total_seconds(self, context: ProblemContext) -> float:
        return math.inf
