"""What every bundled problem has, and the order in which they are taught."""

import itertools

import pytest

import judge
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.support.command import run_judge
from tests.support.sets import BFS_COURSE

DIFFICULTIES = ["easy", "medium", "hard"]


@pytest.fixture(scope="module")
def problems(judge_home):
    return ProblemSet(None, Cache()).all()


def test_the_interview_set_has_150_numbered_problems_in_18_patterns():
    listed = [each for each in judge.list_problems() if each.pattern != "Breadth-First Search"]
    assert len({each.number for each in listed} - {None}) == len(listed) == 150
    assert len({each.pattern for each in listed} - {None}) == 18
    assert len(judge.list_problems(in_list="core")) == 75
    for _, pattern in itertools.groupby(listed, lambda each: each.pattern):
        difficulties = [each.difficulty for each in pattern]
        assert difficulties == sorted(difficulties, key=DIFFICULTIES.index)


def test_the_bfs_course_is_whole_and_in_its_own_order():
    assert [each.id for each in judge.list_problems(in_list="bfs")] == BFS_COURSE


@pytest.mark.parametrize("options", [[], ["--list", "bfs"], ["--list", "core"]])
def test_the_list_fits_80_columns(options):
    assert 40 < max(map(len, run_judge("list", *options).stdout.splitlines())) <= 80


def test_every_problem_teaches(problems):
    ids = {each.spec.id for each in problems}
    for problem in problems:
        spec = problem.spec
        assert (len(spec.hints), len(spec.mistakes) >= 3) == (3, True), spec.id
        assert set(spec.lesson.follow_ups) <= ids - {spec.id}, spec.id
        assert list(problem.folder.glob("accepted/*.py")), spec.id


def test_the_bfs_course_keeps_its_released_order_numbers():
    listed = sorted(judge.list_problems(), key=lambda each: each.order)
    assert [(each.order, each.id) for each in listed[:15]] == list(enumerate(BFS_COURSE, 1))
    assert {each.id for each in judge.list_problems(text="bfs")} >= set(BFS_COURSE)


def test_one_problem_has_progress_whatever_list_is_named():
    assert [each.id for each in judge.progress("155", in_list="bfs").problems] == ["min-stack"]


def test_a_problem_without_a_picture_points_to_those_with_one(tmp_path):
    with pytest.raises(judge.InputError, match=r"two-sum has no picture.* --list bfs"):
        judge.explain(None, "two-sum", out=tmp_path / "page.html")
