"""Judges a class's files: each different file once, and only if it has no stored result."""

import contextlib
import platform
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from judge.classroom.intake.assignment import Assignment
from judge.classroom.intake.handins import HandIn
from judge.classroom.marking.grader import MAX_KEPT_ARGS_BYTES, GradingOptions, awaits_repair
from judge.classroom.marking.levels import at_level
from judge.classroom.marking.local import Finished, Jobs
from judge.classroom.marking.store import Store
from judge.classroom.records import Judged
from judge.grading.events import Progress
from judge.grading.results import Verdict
from judge.problem.problem_set import Problem
from judge.storage.cache import digest
from judge.submission.reading import Submission
from judge.version import VERSION

BAR_WIDTH = 30
JudgeAll = Callable[[Jobs, Sequence[Problem], GradingOptions], Finished]


class ClassRun:
    def __init__(
        self, assignment: Assignment, store: Store, policy: bool, backends: Sequence[str]
    ) -> None:
        """Only results from these back ends are reused."""
        self._backends = backends
        self._problems, self._store, self._level = assignment.problems, store, assignment.feedback
        # The class report needs the diagnoses, however little the students are told.
        self._options = GradingOptions(
            store.seed,
            policy,
            with_feedback=True,
            with_repair=self._level == "line",
            with_behaviour=True,
            partial_credit=frozenset(assignment.partial_credit),
        )
        self._inputs: dict[bytes, dict[str, Any] | None] = {}
        self.large_inputs: dict[str, str] = {}
        self.judged_now = self.reused = self.searches_failed = 0

    def run(
        self, handins: list[HandIn], judge_all: JudgeAll, progress: Progress
    ) -> dict[str, dict[str, Judged]]:
        """By problem, then by student."""
        keys: dict[tuple[str, str], str] = {}
        jobs: dict[str, tuple[str, Submission]] = {}
        for handin in handins:
            for problem, chosen in handin.chosen.items():
                key = keys[problem, handin.student] = self._key(problem, chosen.submission)
                jobs[key] = (problem, chosen.submission)
        stored = ((key, self._stored(key)) for key in jobs)
        results = {key: self._sharing_inputs(judged) for key, judged in stored if judged}
        waiting = {
            key: (*job, results.get(key))
            for key, job in jobs.items()
            if key not in results or self._lacks_repair(results[key])
        }
        self.reused = len(jobs) - len(waiting)
        progress(_bar(0, len(waiting)))
        problems = list(self._problems.values())
        with contextlib.closing(judge_all(waiting, problems, self._options)) as finished:
            for key, judged in finished:
                self._take(key, judged, results)
                self.judged_now += 1
                progress(_bar(self.judged_now, len(waiting)))
        self.searches_failed = sum(map(self._lacks_repair, results.values()))
        findings: dict[str, dict[str, Judged]] = {problem: {} for problem in self._problems}
        for handin in handins:
            for problem, chosen in handin.chosen.items():
                judged = results[keys[problem, handin.student]]
                findings[problem][handin.student] = at_level(judged, chosen.submission, self._level)
        return findings

    def _take(self, key: str, judged: Judged, results: dict[str, Judged]) -> None:
        if judged.verdict is Verdict.JUDGE_ERROR:
            # It is tried again on the next run, and displaces no grade.
            results.setdefault(key, judged)
        else:
            results[key] = self._sharing_inputs(self._with_large_input_apart(judged))
            backend = judged.machine.backend if judged.machine else None
            self._store.keep(_on(backend, key), results[key])

    def _lacks_repair(self, judged: Judged) -> bool:
        return self._options.with_repair and awaits_repair(judged)

    def _stored(self, key: str) -> Judged | None:
        found = (self._store.judged(_on(backend, key)) for backend in self._backends)
        judged = next(filter(None, found), None)
        shown = judged.feedback.counterexample if judged else None
        if shown and shown.input and shown.input not in self.large_inputs:
            if (args := self._store.input(shown.input)) is None:
                return None
            self.large_inputs[shown.input] = args
        return judged

    def _with_large_input_apart(self, judged: Judged) -> Judged:
        shown = judged.feedback.counterexample
        if not shown or len(args := msgspec.json.encode(shown.args)) <= MAX_KEPT_ARGS_BYTES:
            return judged
        if (key := digest(args)[:16]) not in self.large_inputs:
            self.large_inputs[key] = args.decode()
            self._store.keep_input(key, self.large_inputs[key])
        shown = replace(shown, args=None, input=key)
        return replace(judged, feedback=replace(judged.feedback, counterexample=shown))

    def _sharing_inputs(self, judged: Judged) -> Judged:
        """Many students fail on the same large input, and one copy in memory serves them all."""
        failures = (
            replace(each, args=self._inputs.setdefault(msgspec.json.encode(each.args), each.args))
            for each in judged.failures
        )
        return replace(judged, failures=tuple(failures))

    def _key(self, problem: str, submission: Submission) -> str:
        """All that a grade depends on, which the feedback level is not."""
        return digest(
            *(
                VERSION,
                platform.python_version(),
                str(self._options.seed),
                str(self._options.policy),
            ),
            *["partial credit"] * (problem in self._options.partial_credit),
            *(self._problems[problem].fingerprint, submission.defect or "", *submission.code),
        )


def _on(backend: str | None, key: str) -> str:
    """The other two run the same Python against the same limits."""
    return f"wasm {key}" if backend == "wasm" else key


def _bar(done: int, total: int) -> str:
    filled = BAR_WIDTH * done // max(total, 1)
    return f"{'█' * filled}{'░' * (BAR_WIDTH - filled)} {done:,} of {total:,} files judged"
