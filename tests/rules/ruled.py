"""Judges snippets under given rules, on a problem that accepts any text."""

import textwrap

from judge.engine import Request
from judge.grading.listed_cases import ListedCases
from judge.problem.language_rules import LanguageRules
from judge.problem.problem_set import ProblemSet
from judge.submission.reading import OwnModule, Submission
from tests.policy.bench import CHECKER, SPEC, cleaned
from tests.support.sets import write_set

PROGRAM = """\
format: 1
id: program
title: Program
statement: Print the numbers in order.
signature: {program: true}
limits: {cpu_seconds: 10}
examples: [{args: {input: "3 1 2\\n"}, expected: "1 2 3\\n"}]
groups: [{name: all, cases: [{args: {input: "2 1\\n"}, expected: "1 2\\n"}]}]
"""


class Ruled:
    def __init__(self, engine, root):
        self.engine = engine
        write_set(root, SPEC, "echo", cases=CHECKER, solution="def echo(n):\n    return ''\n")
        write_set(root, PROGRAM, "program", solution="print(*sorted(input().split()))\n")
        self._problems = ProblemSet(root, engine.sandbox.cache)

    def file(self, source, forbid=(), problem="echo", modules=None, policy=True, **rules):
        """The report on a whole file."""
        ruled = self._problems.get(problem).under(LanguageRules(tuple(forbid), **rules))
        own = tuple(OwnModule(name, cleaned(text)) for name, text in (modules or {}).items())
        submission = Submission("echo.py", cleaned(source), modules=own)
        return self.engine.judge(Request(ruled, submission, ListedCases(), policy=policy)).report

    def body(self, body, forbid=(), **options):
        """The report on a function that runs this, from line 3 on, and returns `a` as text."""
        inner = textwrap.indent(cleaned(body).rstrip(), "    ")
        source = f"def echo(n):\n    a = [3, 1, 2]\n{inner}\n    return repr(a)\n"
        return self.file(source, forbid, **options)


def got(report):
    assert report.accepted, report.message
    return report.cases[0].call.got
