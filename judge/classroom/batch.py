"""Judges a class's files: each different file once, and only if it has no stored result."""

import contextlib
import platform
from collections.abc import Callable, Sequence

from judge.classroom.assignment import Assignment
from judge.classroom.handins import HandIn
from judge.classroom.local import Finished, Jobs
from judge.classroom.records import Judged
from judge.classroom.station import Terms
from judge.classroom.store import Store
from judge.grading.judgement import Progress
from judge.grading.results import Verdict
from judge.problem.problem_set import Problem
from judge.storage.cache import digest
from judge.submission.reading import Submission
from judge.version import VERSION

BAR_WIDTH = 30
Judges = Callable[[Jobs, Sequence[Problem], Terms], Finished]


class Batch:
    def __init__(self, assignment: Assignment, store: Store, policy: bool) -> None:
        self._problems, self._store = assignment.problems, store
        self._terms = Terms(store.seed, policy, with_feedback=assignment.feedback == "full")
        self.judged_now = self.reused = 0

    def run(
        self, handins: list[HandIn], judges: Judges, progress: Progress
    ) -> dict[str, dict[str, Judged]]:
        """By problem, then by student."""
        keys: dict[tuple[str, str], str] = {}
        jobs: dict[str, tuple[str, Submission]] = {}
        for handin in handins:
            for problem, chosen in handin.chosen.items():
                key = keys[problem, handin.student] = self._key(problem, chosen.submission)
                jobs[key] = (problem, chosen.submission)
        results = {key: stored for key in jobs if (stored := self._store.judged(key))}
        waiting = {key: job for key, job in jobs.items() if key not in results}
        self.reused = len(results)
        progress(_bar(0, len(waiting)))
        problems = list(self._problems.values())
        with contextlib.closing(judges(waiting, problems, self._terms)) as finished:
            for key, judged in finished:
                results[key] = judged
                # A fault of the judge is tried again on the next run.
                if judged.verdict is not Verdict.JUDGE_ERROR:
                    self._store.keep(key, judged)
                self.judged_now += 1
                progress(_bar(self.judged_now, len(waiting)))
        findings: dict[str, dict[str, Judged]] = {problem: {} for problem in self._problems}
        for (problem, student), key in keys.items():
            findings[problem][student] = results[key]
        return findings

    def _key(self, problem: str, submission: Submission) -> str:
        """All that a result depends on."""
        return digest(
            *(VERSION, platform.python_version(), repr(self._terms)),
            *(self._problems[problem].fingerprint, submission.source, submission.defect or ""),
        )


def _bar(done: int, total: int) -> str:
    filled = BAR_WIDTH * done // max(total, 1)
    return f"{'█' * filled}{'░' * (BAR_WIDTH - filled)} {done:,} of {total:,} files judged"
