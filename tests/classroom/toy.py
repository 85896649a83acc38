"""A problem with short limits, whose generated numbers are long enough to be recognised."""

import re

from judge.grading.cases import Suite
from judge.problem.problem_set import ProblemSet
from judge.problem.process import ProblemProcess
from judge.storage.cache import Cache
from tests.support import sets

SPEC = (
    sets.SPEC.replace("{min: -99, max: 99}", "{min: 0, max: 999999999999}")
    .replace("cpu_seconds: 0.5, memory_mib: 128", "cpu_seconds: 0.15, memory_mib: 32")
    .replace("always: 20", "always: 10")
)
CASES = """\
def drawn(rng, count):
    return {"numbers": [rng.randrange(10**11, 10**12) for _ in range(count)]}


def sweep(rng):
    for _ in range(10):
        yield drawn(rng, rng.randint(3, 6))


def large(rng):
    yield drawn(rng, 200)
"""


def write_toy(root, spec=SPEC, **modules):
    return sets.write_set(root, spec, **{"cases": CASES, **modules})


def function(*lines):
    return "def total(numbers):\n" + "".join(f"    {line}\n" for line in lines)


def numbers_in(text):
    return set(re.findall(r"(?<!\d)\d{12}(?!\d)", text))


def generated_numbers(problem_set, seed):
    problem = ProblemSet(problem_set, Cache()).get("total")
    with ProblemProcess(problem) as process:
        suite = Suite(process, Cache())
        cases = [case for group in problem.spec.all_groups for case in suite.cases(group, seed)]
    return numbers_in(" ".join((c.encoded_args + c.encoded_expected).decode() for c in cases))
