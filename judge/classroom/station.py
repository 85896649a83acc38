"""Judges students' files on one machine: the judge's own, or a cluster's worker."""

import itertools
import platform
import threading
from collections.abc import Sequence
from typing import Self

import msgspec

from judge.classroom.records import Feedback, GroupMark, Judged, Machine, ShownCall
from judge.errors import JudgeError
from judge.feedback.advice import Adviser
from judge.grading.cases import DEFAULT_SEED
from judge.grading.examiner import Examiner, Rejection
from judge.grading.judgement import Judgement
from judge.grading.results import TOO_COSTLY, Call, Counterexample, Verdict
from judge.grading.trial import Trial, Tried
from judge.grading.values import brief, call_text
from judge.problem.problem_set import Problem
from judge.sandbox.lanes import Lanes
from judge.sandbox.sandbox import Sandbox
from judge.submission.reading import Submission
from judge.version import VERSION

MAX_KEPT_ARGS_BYTES = 20_000


class Terms(msgspec.Struct, frozen=True):
    """The same for every student, and for every machine."""

    seed: int
    policy: bool
    with_feedback: bool


class Station:
    """Threads may share it. Each submission gets one lane at a time."""

    def __init__(self, sandbox: Sandbox, problems: Sequence[Problem], terms: Terms) -> None:
        self._sandbox, self._terms = sandbox, terms
        self._examiners = {each.spec.id: Examiner(each, sandbox, terms.policy) for each in problems}
        self._locks = {problem: threading.Lock() for problem in self._examiners}
        self._faults: dict[str, JudgeError | None] = {}

    def judge(self, problem: str, submission: Submission) -> Judged:
        examiner = self._examiners[problem]
        try:
            self._require_cases(examiner)
            judged = self._judge(examiner, submission)
        except JudgeError as error:
            judged = Judged(verdict=Verdict.JUDGE_ERROR, message=str(error))
        except Exception as error:
            # One file that trips the judge must not hold up the class.
            message = f"The judge itself failed ({error!a}). Please report this."
            judged = Judged(verdict=Verdict.JUDGE_ERROR, message=message)
        layers = self._sandbox.layers(self._terms.policy)
        machine = Machine(VERSION, platform.python_version(), layers, examiner.time_scale)
        return msgspec.structs.replace(judged, machine=machine)

    def close(self) -> None:
        for examiner in self._examiners.values():
            examiner.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _require_cases(self, examiner: Examiner) -> None:
        """A generator that hangs is waited for once, not once for each student."""
        with self._locks[examiner.spec.id]:
            if examiner.spec.id not in self._faults:
                self._faults[examiner.spec.id] = None
                try:
                    for group in examiner.spec.all_groups:
                        examiner.suite.cases(group, self._terms.seed)
                except JudgeError as error:
                    self._faults[examiner.spec.id] = error
        if fault := self._faults[examiner.spec.id]:
            raise JudgeError(str(fault))

    def _judge(self, examiner: Examiner, submission: Submission) -> Judged:
        with Lanes(self._sandbox, width=1) as lanes:
            trial = examiner.admit(submission, lanes, outline=True)
            if isinstance(trial, Rejection):
                told = Feedback(message=trial.message)
                return Judged(verdict=trial.verdict, message=trial.message, feedback=told)
            judgement = Judgement(examiner, trial, self._terms.seed)
            report = judgement.thoroughly()
        failures = judgement.failures
        function = examiner.spec.signature.function
        wants_feedback = failures and self._terms.with_feedback
        return Judged(
            verdict=report.verdict,
            score=report.score,
            groups=tuple(GroupMark(each.name, each.weight, each.verdict) for each in report.groups),
            feedback=self._feedback(examiner, trial, failures) if wants_feedback else Feedback(),
            message=report.message,
            failures=tuple(
                _shown(function, each.case.group, trial.call_record(each)) for each in failures
            ),
            hit_interpreter_limit=any(each.ruling.hit_interpreter_limit for each in failures),
            outline=trial.program.outline,
            solution_seconds=round(judgement.solution_seconds, 4),
        )

    def _feedback(self, examiner: Examiner, graded: Trial, failures: list[Tried]) -> Feedback:
        """From public cases alone, run in new lanes whose memory never held a hidden one."""
        with Lanes(self._sandbox, width=1) as lanes:
            trial = graded.on(lanes)
            try:
                failure = _public_failure(examiner, trial, failures)
            except JudgeError:
                return Feedback(message="The judge could not look for an input to show you.")
            if failure is None:
                return Feedback()
            adviser = Adviser(examiner, trial)
            report = examiner.report(DEFAULT_SEED, failure.ruling.verdict, failure.ruling.message)
            if report.verdict in TOO_COSTLY:
                report = adviser.on_growth(report, asked=False)
            report = adviser.on_failure(report, failure)
        call = report.counterexample or trial.call_record(failure)
        return Feedback(
            counterexample=_shown(examiner.spec.signature.function, failure.case.group, call),
            diagnosis=report.diagnosis,
            growth=report.growth.message if report.growth else None,
        )


def _public_failure(examiner: Examiner, trial: Trial, failures: list[Tried]) -> Tried | None:
    # Until the first generated case has run, nothing hidden is in reach.
    before_hidden = itertools.takewhile(lambda group: not group.generator, examiner.spec.all_groups)
    if failures[0].case.group in [group.name for group in before_hidden]:
        return failures[0]
    judgement = Judgement(examiner, trial, DEFAULT_SEED)
    judgement.practise()
    return next(iter(judgement.failures), None)


def _shown(function: str, group: str, call: Call) -> ShownCall:
    is_small = len(msgspec.json.encode(call.args)) <= MAX_KEPT_ARGS_BYTES
    return ShownCall(
        group,
        call_text(function, call.args, 400),
        call.args if is_small else None,
        brief(call.expected, 240),
        call.got_text,
        call.witness if isinstance(call, Counterexample) else None,
        call.verdict,
        call.message,
        call.prints,
        call.traceback,
    )
