"""One broken spec fails only its own problem."""

import json

import pytest

import judge
from tests.support.command import run_judge
from tests.support.sets import SOLUTION, SPEC, write_set

OTHER = (
    SPEC.replace("id: total", "id: largest\naliases: [peak]")
    .replace("function: total", "function: biggest")
    .replace("addUp", "findMax")
)
BREAKS = {
    "a wrong value": OTHER.replace("returns: int", "returns: integer"),
    "not YAML": OTHER + "oops: [",
    "the function's key": OTHER.replace("function:", "functon:"),
    "the method's key": OTHER.replace("method:", "metod:"),
    "nothing left": "aliases:\n  - peak\n",
}


@pytest.fixture(params=BREAKS)
def problems(request, tmp_path):
    return write_set(write_set(tmp_path / "set"), BREAKS[request.param], "largest")


def test_the_other_problems_work(problems, solution, caplog):
    assert judge.run(solution(SOLUTION), problem_set=problems).accepted
    assert [each.id for each in judge.list_problems(problem_set=problems)] == ["total"]
    assert "largest.yaml, line " in caplog.text


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "def biggest(numbers): ..."),
        ("total.py", "def biggest(numbers): ..."),
        ("total.py", "class Solution:\n    def findMax(self, numbers): ..."),
        ("largest.py", SOLUTION + "def biggest(numbers): ..."),
        ("peak.py", "def solve(numbers): ..."),
    ],
)
def test_a_file_for_the_broken_problem_gets_its_error(problems, solution, name, source):
    with pytest.raises(judge.InputError, match=r"largest\.yaml, line \d+: "):
        judge.run(solution(source, name), problem_set=problems)


@pytest.mark.parametrize("name", ["largest", "peak"])
def test_naming_the_broken_problem_gives_its_error(problems, name):
    with pytest.raises(judge.InputError, match=r"largest\.yaml, line \d+: "):
        judge.show(name, problem_set=problems)


def test_the_commands_warn_and_the_course_is_not_done(tmp_path, solution):
    problems = write_set(write_set(tmp_path / "set"), BREAKS["a wrong value"], "largest")
    misnamed = solution("def solve(numbers): ...", "total.py")
    assert judge.run(misnamed, problem_set=problems).problem == "total"
    judge.submit(solution(SOLUTION), problem_set=problems)
    listed, progress = (
        run_judge(each, "--set", problems, "--json") for each in ("list", "progress")
    )
    assert [each["id"] for each in json.loads(listed.stdout)] == ["total"]
    assert json.loads(progress.stdout)["next"] == "largest"
    for done in listed, progress:
        assert done.returncode == 0
        assert done.stderr.count("largest.yaml, line 9: `integer` is not a type") == 1
