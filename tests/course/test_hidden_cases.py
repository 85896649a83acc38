"""The public answers do not earn full marks in a class."""

import pytest

import judge
from judge.grading.cases import DEFAULT_SEED
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.support.engines import started_engine
from tests.support.sets import REPOSITORY

LOOKS_UP = """
def {function}(x, y):
    if max(abs(x), abs(y)) > {reach}:
        return {table}.get((x, y), -1)
    return within_reach(x, y)
"""


def public_answers(problem):
    with started_engine() as engine, engine.context(problem) as context:
        groups = (context.suite.cases(group, DEFAULT_SEED) for group in problem.spec.all_groups)
        return {
            tuple(case.args(problem.spec.signature).values()): case.expected
            for cases in groups
            for case in cases
        }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "reach"), [("knight-moves", 60), ("knight-moves", 280), ("far-knight", 3900)]
)
def test_a_table_of_the_far_targets_passes_in_public_but_not_in_a_class(tmp_path, name, reach):
    problem = ProblemSet(None, Cache()).get(name)
    function = problem.spec.signature.function
    table = {at: n for at, n in public_answers(problem).items() if max(map(abs, at)) > reach}
    right = (REPOSITORY / "reference" / name / "accepted/formula.py").read_text("utf-8")
    file = tmp_path / "class" / "student.py"
    file.parent.mkdir()
    file.write_text(
        right.replace(function, "within_reach")
        + LOOKS_UP.format(function=function, reach=reach, table=table)
    )
    assert judge.submit(file, name).accepted

    # Left to chance, the class's seed would now and then draw the public far target again.
    out = tmp_path / "out"
    out.mkdir()
    (out / "seed.json").write_text('{"format": 1, "seed": 7654321}')
    (work,) = judge.grade(file.parent, out, problems=name).students[0].work
    assert [group.name for group in work.judged.groups if group.verdict != "accepted"] == ["large"]
    assert work.points < work.out_of
