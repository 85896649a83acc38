"""Known mistakes get counterexamples as small as a person would write."""

import re

import pytest
import yaml

import judge
from judge.feedback.options import FeedbackSteps
from tests.feedback.known_mistakes import write_mistake
from tests.support.engines import (
    THOROUGH_SHRINKING,
    WITHOUT_REPAIR,
    request_for,
    started_engine,
    submit_with,
)
from tests.support.sets import BFS_COURSE, REPOSITORY

# How to measure a counterexample, and the most that is allowed.
SIZES = {
    "chain-transform": (lambda args: len(args["word_list"]), 4),
    "knight-moves": (lambda args: abs(args["x"]) + abs(args["y"]), 5),
    "combination-lock": (lambda args: len(args["dead"]), 4),
}
OWN_BOUNDS = {
    ("chain-transform", "counts-changes"): 1,
    ("chain-transform", "depth-first"): 5,
    ("chain-transform", "changes-sides-after-each-word"): 6,
    ("combination-lock", "never-checks-the-start"): 1,
}
# For the other problems: the numbers and strings in all the arguments.
GENERAL_SIZE = (lambda args: len(re.findall(r"\w+", repr(list(args.values())))), 30)
NEED_LARGE_INPUTS = {
    ("knight-moves", "board-too-small"),
    ("combination-lock", "caps-the-depth"),
    ("cheapest-route", "infinity-too-small"),
}
WRONG_ANSWERS = [
    (spec.stem, mistake["id"])
    for spec in (REPOSITORY / f"problems/{each}.yaml" for each in BFS_COURSE)
    for mistake in yaml.load(spec.read_text("utf-8"), yaml.BaseLoader).get("mistakes", [])
    if "wrong_answer" in mistake.get("verdicts", ["wrong_answer"])
]
SHOWN_BY_TINY_CASES = [
    pytest.param(
        problem, mistake_id, marks=[] if (problem, mistake_id) in OWN_BOUNDS else [pytest.mark.slow]
    )
    for problem, mistake_id in WRONG_ANSWERS
    if (problem, mistake_id) not in NEED_LARGE_INPUTS
]


@pytest.mark.parametrize(("problem", "mistake_id"), SHOWN_BY_TINY_CASES)
def test_counterexample_is_small_valid_and_repeatable(problem, mistake_id, tmp_path):
    file = write_mistake(tmp_path, problem, mistake_id)
    found = submit_with(THOROUGH_SHRINKING, file, problem).counterexample
    size_of, bound = SIZES.get(problem, GENERAL_SIZE)
    assert size_of(found.args) <= OWN_BOUNDS.get((problem, mistake_id), bound)
    assert found.witness or isinstance(found.expected, list)

    # `run` refuses arguments that break the constraints or the rules.
    rerun = judge.run(file, problem, args=found.args).failure.call
    assert (rerun.verdict, rerun.message, rerun.got) == (found.verdict, found.message, found.got)

    assert submit_with(THOROUGH_SHRINKING, file, problem).counterexample.args == found.args


LADDER = "chain-transform", "word_list", "if changed in unvisited", "chain_length"
LOCK = "combination-lock", "dead", "if turned not in closed", "turns"


@pytest.mark.parametrize(
    ("search", "cap", "most_items"),
    [
        pytest.param(LADDER, 12, 12, marks=pytest.mark.slow),
        pytest.param(LADDER, 40, 40, marks=pytest.mark.slow),
        pytest.param(LOCK, 12, 0, marks=pytest.mark.slow),
        pytest.param(LOCK, 20, 12, marks=pytest.mark.slow),
    ],
)
def test_a_search_that_gives_up_gets_a_route_just_too_long(search, cap, most_items, solution):
    problem, listed, test, distance = search
    model = (REPOSITORY / "reference" / problem / "solution.py").read_text("utf-8")
    source = model.replace(test, f"{test} and {distance} < {cap}")
    with started_engine(THOROUGH_SHRINKING) as engine:
        request = request_for(source, REPOSITORY, problem, feedback=FeedbackSteps.COUNTEREXAMPLE)
        found = engine.judge(request).report.counterexample
    assert found.expected == cap + 1
    assert len(found.args[listed]) <= most_items


@pytest.mark.slow
@pytest.mark.parametrize(
    ("problem", "mistake_id", "witness"),
    [
        ("chain-transform", "counts-changes", "a → b"),
        ("chain-transform", "takes-an-unlisted-end", "b is not listed"),
        ("knight-moves", "clamps-at-zero", "(0, 0) → (-1, 2) → (1, 1)"),
        ("combination-lock", "never-checks-the-start", "0000 is dead"),
    ],
)
def test_witness_explains_the_expected_answer(problem, mistake_id, witness, tmp_path):
    file = write_mistake(tmp_path, problem, mistake_id)
    assert submit_with(WITHOUT_REPAIR, file, problem).counterexample.witness == witness
