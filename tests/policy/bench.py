"""Runs snippets that set `result`: in one long-lived sandbox, or in plain CPython."""

import contextlib
import os
import subprocess
import sys
import textwrap

from judge.grading.compile_errors import Rejection
from judge.grading.problem_context import ProblemContext
from judge.problem.problem_set import ProblemSet
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.storage.cache import Cache
from judge.submission.reading import Submission
from tests.support.sets import write_set

SPEC = """\
format: 1
id: echo
title: Echo
statement: Return any text.
signature: {function: echo, method: echoBack, returns: str, parameters: [{name: n, type: int}]}
limits: {cpu_seconds: 10}
comparison: {checker: anything}
examples: [{args: {n: 7}, expected: text}]
groups: [{name: all, cases: [{args: {n: 7}}]}]
"""
CHECKER = "def anything(args, expected, got):\n    return None\n"
ENTRY = "\ndef echo(n):\n    return repr(result)\n"


class Bench:
    def __init__(self, context, slots):
        self._context, self._slots = context, slots
        (self._case,) = context.suite.cases(context.spec.all_groups[0], 0)

    def judge(self, source):
        """The verdict on a whole file, or its rejection."""
        compiled = self._context.compile(Submission("echo.py", cleaned(source)), self._slots)
        if isinstance(compiled, Rejection):
            return compiled
        with self._slots.borrow() as slot:
            return compiled.run_alone(slot, self._case).verdict

    def answer(self, source):
        verdict = self.judge(source)
        assert verdict.verdict == "accepted", verdict
        return verdict.got

    def result(self, snippet):
        return self.answer(cleaned(snippet) + ENTRY)


@contextlib.contextmanager
def open_bench(root, backend):
    cache = Cache()
    problem = ProblemSet(write_set(root, SPEC, "echo", cases=CHECKER), cache).get("echo")
    with (
        Sandbox(cache, backend) as sandbox,
        ProblemContext(problem, sandbox) as context,
        Slots(sandbox) as slots,
    ):
        yield Bench(context, slots)


def plain_result(snippet, prelude=""):
    script = (
        f"scope = {{'__name__': 'builtins'}}; exec({prelude!r}, scope); "
        f"exec({cleaned(snippet)!r}, scope); print(); print(repr(scope['result']))"
    )
    finished = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script],
        env={**os.environ, "PYTHONHASHSEED": "0"},
        capture_output=True,
        encoding="utf-8",
    )
    assert finished.returncode == 0, finished.stderr
    return finished.stdout.splitlines()[-1]


def cleaned(source):
    return textwrap.dedent(source).lstrip("\n")
