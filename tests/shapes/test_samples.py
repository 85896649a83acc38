"""The samples in examples/shapes are short and sound, and each starts a new problem."""

import jsonschema
import pytest
import yaml

import judge
from judge.authoring.kinds import SAMPLES
from judge.feedback.options import FeedbackSteps
from judge.feedback.variants import all_variants
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache
from tests.support.engines import THOROUGH_SHRINKING, request_for, started_engine
from tests.support.sets import REPOSITORY

SHAPES = REPOSITORY / "examples" / "shapes"
MOST_ITEMS = {
    "valid-search-tree": ("root", 4),
    "reverse-list": ("head", 4),
    "merge-intervals": ("intervals", 3),
    "lru-cache": ("calls", 6),
    "rotate-matrix": ("matrix", 2),
    "task-order": ("rules", 3),
    "range-sums": ("numbers", 2),
}


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_new_problem_is_short_and_has_no_generator(tmp_path, kind):
    spec, *files = judge.new("mine", tmp_path, kind=kind)
    written = yaml.safe_load(spec.read_text())
    jsonschema.validate(written, judge.schema())
    assert (written["id"], written["title"], "groups" in written) == ("mine", "Mine", False)
    assert sum(len(file.read_text().splitlines()) for file in (spec, *files)) <= 100


@pytest.mark.slow
@pytest.mark.parametrize("kind", SAMPLES)
def test_a_new_problem_passes_pedantically(tmp_path, kind):
    judge.new("order", tmp_path, kind=kind)
    result = judge.verify(tmp_path, pedantic=True)
    assert result.ok, result.findings + result.advice


def test_every_sample_is_a_kind():
    assert {path.stem for path in SHAPES.glob("problems/*")} == set(SAMPLES.values())


def test_an_unknown_kind_writes_nothing(tmp_path):
    with pytest.raises(judge.InputError, match="`heap` is no kind"):
        judge.new("mine", tmp_path, kind="heap")
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
@pytest.mark.parametrize("name", MOST_ITEMS)
def test_each_wrong_answer_shrinks_to_a_few_items(name):
    argument, most = MOST_ITEMS[name]
    variants = all_variants(ProblemSet(SHAPES, Cache()).get(name))
    wrong = [
        each.submission().source for each in variants if "wrong_answer" in each.mistake.verdicts
    ]
    with started_engine(THOROUGH_SHRINKING) as engine:
        requests = (
            request_for(each, SHAPES, name, feedback=FeedbackSteps.COUNTEREXAMPLE) for each in wrong
        )
        smallest = [engine.judge(each).report.counterexample.args[argument] for each in requests]
    assert max(sum(item is not None for item in each) for each in smallest) <= most, smallest
