"""Runs what a kit would hand out, before it does."""

import itertools
from collections.abc import Iterator
from typing import Any

from judge.engine import Engine, Request
from judge.grading.cases import Case
from judge.grading.comparison import fault_in_answer
from judge.grading.groups import AllCases
from judge.grading.results import Verdict
from judge.problem.problem_set import Problem
from judge.problem.process import ProblemCodeError, ProblemProcess
from judge.sandbox.inside.protocol import BANNED, NOT_IMPORTED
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


def starter_warnings(engine: Engine, problem: Problem, starter: str) -> Iterator[str]:
    request = Request(problem, Submission("starter.py", starter), AllCases())
    report, whose = engine.judge(request).report, f"The starter of {problem.spec.id}"
    if report.accepted:
        yield f"{whose} passes every public case. Is it an answer?"
    elif report.verdict is Verdict.COMPILE_ERROR:
        yield f"{whose} cannot be run as it is. {report.message.splitlines()[0]}"
    for said in report.message, *report.notes:
        if BANNED in said or NOT_IMPORTED in said:
            yield f"{whose} breaks the assignment's rules. {said.splitlines()[0]}"
