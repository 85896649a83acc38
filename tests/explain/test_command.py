import json
import re
from pathlib import Path

import pytest

import judge
from tests.support.command import run_judge
from tests.support.sets import SOLUTION, write_set

PICTURE = """\
def picture(numbers):
    return {"starts": [0], "neighbours": lambda at: [at + 1], "goal": len(numbers)}
"""
OFF_BY_ONE = "def total(numbers):\n    return sum(numbers) + 1\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def drawn_set(tmp_path_factory):
    return write_set(tmp_path_factory.mktemp("drawn"), picture=PICTURE)


def test_a_wrong_answer_is_played_on_its_counterexample(drawn_set, solution):
    done = run_judge("explain", solution(OFF_BY_ONE), "--set", drawn_set, "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["format"], result["problem"]) == (0, 1, "total")
    assert result["source"] == "counterexample"
    assert result["args"] == result["report"]["counterexample"]["args"]
    assert "Wrong answer" in Path(result["page"]).read_text(encoding="utf-8")


def test_an_accepted_file_is_played_on_the_first_example(drawn_set, solution):
    done = run_judge("explain", solution(SOLUTION), "--set", drawn_set)
    assert done.returncode == 0
    assert "accepted, so your code is played on the first example" in done.stdout
    assert "total-explained.html" in done.stdout


@pytest.mark.parametrize(
    ("source", "played"),
    [
        ("def total(numbers):\n    return len(bytearray(1 << 30))\n", "failing_case"),
        ("def total(numbers):\n    return (\n", "example"),
    ],
)
def test_a_failure_with_no_counterexample(drawn_set, solution, source, played):
    result = judge.explain(solution(source), "total", problem_set=drawn_set)
    assert (result.source, result.args) == (played, {"numbers": [2, 3]})
    assert not result.report.accepted


def test_own_arguments_are_played_as_given(drawn_set, solution):
    args = {"numbers": [9, 8, 7]}
    result = judge.explain(solution(OFF_BY_ONE), args=args, problem_set=drawn_set)
    assert (result.source, result.args) == ("args", args)
    assert ">25</code>" in Path(result.page).read_text(encoding="utf-8")


def test_a_problem_without_a_picture_plays_the_run_and_its_departure(toy_set, solution):
    for args in None, {"numbers": [4, 5]}:
        result = judge.explain(solution(OFF_BY_ONE), args=args, problem_set=toy_set)
        html = Path(result.page).read_text(encoding="utf-8")
        recording = json.loads(re.search(r'id="recording"[^>]*>(.*?)</script>', html)[1])
        departure, right = recording["departure"], sum(result.args["numbers"])
        assert (departure["own"], departure["repaired"]) == (right + 1, right)
        assert result.report.repair.lines == (2,) and 'id="search"' not in html


def test_a_file_that_cannot_load_still_gets_a_page_that_says_why(toy_set, solution):
    result = judge.explain(solution("def total(numbers:\n"), "total", problem_set=toy_set)
    assert result.message == "None of your code ran, so there is nothing to play."
    assert "never closed" in Path(result.page).read_text(encoding="utf-8")


def test_the_default_name_is_a_free_one(drawn_set):
    Path("total-explained.html").write_text("mine")
    result = judge.explain(problem="total", problem_set=drawn_set)
    assert (result.page, result.report) == ("total-explained-2.html", None)
    assert Path("total-explained.html").read_text() == "mine"


def test_out_replaces_a_file_only_when_forced(drawn_set):
    page = Path("page.html")
    page.write_text("mine")
    command = "explain", "-p", "total", "--set", drawn_set, "--out", page
    refused = run_judge(*command)
    assert (refused.returncode, page.read_text()) == (2, "mine")
    assert "--force" in refused.stderr
    assert run_judge(*command, "--force").returncode == 0
    assert page.read_text(encoding="utf-8").startswith("<!doctype html>")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({}, "Give a solution FILE, or --problem ID"),
        ({"problem": "knight-moves", "args": {"x": 999, "y": 0}}, "judge show knight-moves"),
        ({"problem": "knight-moves", "out": "."}, "is a folder"),
        ({"problem": "knight-moves", "out": "no/page.html", "force": True}, "cannot be written"),
        ({"file": "attempt.py", "out": "attempt.py", "force": True}, "the solution itself"),
    ],
)
def test_unusable_input(solution, options, complaint):
    solution(SOLUTION)
    with pytest.raises(judge.InputError, match=complaint):
        judge.explain(**options)


def test_a_problem_without_a_picture(toy_set):
    with pytest.raises(judge.InputError, match="total has no picture"):
        judge.explain(problem="total", problem_set=toy_set)


def test_a_broken_picture_is_its_authors_fault(tmp_path):
    broken = write_set(tmp_path, picture=PICTURE.replace("at + 1", "1 // at"))
    with pytest.raises(judge.JudgeError, match=r"picture\.py, line 2: It raised ZeroDivisionError"):
        judge.explain(problem="total", problem_set=broken)
    assert not list(tmp_path.glob("*.html"))
