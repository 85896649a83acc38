"""The last caption of a bundled search gives the problem's answer."""

import pytest

import judge
from judge.player import trace, trace_picture
from judge.problem.problem_set import ProblemSet
from judge.problem.process import ProblemProcess
from judge.storage.cache import Cache
from tests.explain import pictures

UNREACHABLE = {
    "chain-transform": [{"start": "a", "end": "b", "word_list": ["c"]}],
    "combination-lock": [{"dead": ["0000"], "target": "0000"}],
    "cheapest-route": [{"n": 2, "roads": [[1, 0, 1]], "start": 0, "end": 1}],
    "number-of-islands": [{"grid": [["0"]]}],
}


def wanted_in_caption(problem, answer):
    if problem == "nearest-zero":
        return "this grid"
    if problem == "degrees-of-separation":
        return f"{answer[-1]}."
    return f"a list of {len(answer)} " if answer and isinstance(answer, list) else f"{answer}."


@pytest.mark.slow
def test_every_bundled_search_concludes_with_the_model_answer():
    problems = ProblemSet(None, Cache()).all()
    drawn = [each for each in problems if (each.folder / "picture.py").exists()]
    assert len(drawn) >= 15
    for problem in drawn:
        spec = problem.spec
        inputs = [*(each.args for each in spec.examples), *UNREACHABLE.get(spec.id, ())]
        with ProblemProcess(problem) as process:
            for args, answer in zip(inputs, process.solve(inputs), strict=True):
                given = [args[name] for name in spec.signature.names]
                conclusion = process.call("picture", trace_picture, given)["conclusion"]
                assert f"the answer is {wanted_in_caption(spec.id, answer)}" in conclusion, args


@pytest.mark.parametrize(
    ("grid", "ending"),
    [
        (
            [[2, 1, 1], [0, 1, 1], [1, 0, 1]],
            "never reaches the orange at (2, 0), so the answer is -1.",
        ),
        ([[1, 1]], "never reaches the orange at (0, 0) and 1 more, so the answer is -1."),
        ([[0]], "No orange is fresh to begin with, so the answer is 0."),
    ],
)
def test_the_last_caption_of_rot_gives_the_answer_and_why(open_page, tmp_path, grid, ending):
    page = judge.explain(problem="spreading-rot", args={"grid": grid}, out=tmp_path / "a.html").page
    assert open_page(page).wait_for_selector("#story:not(:empty)").inner_text().endswith(ending)


@pytest.mark.slow
def test_a_search_that_was_cut_short_draws_no_conclusion():
    told = {"conclusion": lambda found: f"It costs {found.cost}.\x1b"}
    assert trace(pictures.roads() | told)["conclusion"] == r"It costs 8.\x1b"
    endless = trace(pictures.corridor() | told | {"goal": -1})
    assert (endless["ending"], endless["conclusion"]) == ("cut", "")
