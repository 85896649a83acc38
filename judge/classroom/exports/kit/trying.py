"""Runs what a kit would hand out, before it does."""

import itertools
from typing import Any

from judge.engine import Engine, Request
from judge.grading.cases import Case
from judge.grading.comparison import fault_in_answer
from judge.grading.groups import AllCases
from judge.problem.problem_set import Problem
from judge.problem.process import ProblemCodeError, ProblemProcess
from judge.submission.reading import Submission

MAX_CASES = 300


def checker_agrees(engine: Engine, original: Problem, copy: Problem) -> bool:
    """On each small case's own answer, and on that of the next, which is mostly wrong for it."""
    with engine.context(original) as context, ProblemProcess(copy) as copied:
        cases = list(itertools.islice(itertools.chain(*context.suite.probes), MAX_CASES))
        return all(
            _ruling(copied, case, answer) == _ruling(context.process, case, answer)
            for case, following in zip(cases, cases[1:] + cases[:1], strict=True)
            for answer in (case.expected, following.expected)
        )


def _ruling(process: ProblemProcess, case: Case, answer: Any) -> bool | None:
    try:
        return fault_in_answer(process, case, answer) is None
    except ProblemCodeError:
        return None


def starter_passes(engine: Engine, problem: Problem, starter: str) -> bool:
    request = Request(problem, Submission("starter.py", starter), AllCases())
    return engine.judge(request).report.accepted
