"""The engine without a face."""

import math

from judge.engine import Engine, Request
from judge.feedback.options import Budgets
from judge.grading.groups import PracticeCases
from judge.practice.attempt import Attempt
from judge.problem.problem_set import ProblemSet
from judge.sandbox.sandbox import Sandbox
from judge.storage.cache import Cache
from judge.submission.reading import Submission

# A repair takes seconds, and has tests of its own.
WITHOUT_REPAIR = Budgets(repair=0)
# Only counts end these steps, so what they find does not depend on how fast the machine is.
THOROUGH_SHRINKING = Budgets(
    probing=math.inf, probe=5, shrinking=math.inf, shrinking_candidate=5, repair=0
)
# Every size is measured in every round, unless one call alone takes too long.
THOROUGH_GROWTH = Budgets(growth=math.inf, reference_growth=math.inf, first_growth_call=1, repair=0)


def started_engine(budgets=None, **options):
    return Engine(Sandbox(Cache(), **options), budgets)


def request_for(source, problem_set, problem="total", plan=None, **options):
    loaded = ProblemSet(problem_set, Cache()).get(problem)
    return Request(loaded, Submission("attempt.py", source), plan or PracticeCases(), **options)


def submit_with(budgets, file, problem=None, problem_set=None, growth=False, seed=0):
    with started_engine(budgets) as engine:
        return Attempt(engine, file, problem, problem_set).submit(seed=seed, growth=growth)
