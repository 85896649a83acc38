import pytest

from judge.grading.cases import Suite
from judge.problem.problem_set import ProblemSet
from judge.problem.process import ProblemProcess
from judge.storage.cache import Cache
from tests.generation.writing import write_problem


@pytest.fixture
def derived(tmp_path):
    """Writes a problem, and gives the arguments and answer of each case of one group."""

    def cases(problem, group, seed=0):
        loaded = ProblemSet(write_problem(tmp_path, "drawn", problem), Cache()).get("drawn")
        (found,) = (each for each in loaded.spec.all_groups if each.name == group)
        with ProblemProcess(loaded) as process:
            built = Suite(process, Cache()).build(found, seed)
        return [(case.args(loaded.spec.signature), case.expected) for case in built]

    return cases
