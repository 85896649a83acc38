"""Searches that are nearly right are rejected, and their sound relatives are accepted."""

import pytest

from judge.feedback.options import NO_FEEDBACK
from judge.grading.groups import AllCases
from tests.course.searches import a_star, greedy, marks_on_push, source_of, two_ended
from tests.support.engines import request_for, started_engine

SEEDS = (0, 7_654_321)
# None of these always takes the shallower of two equal entries.
TIES = ["state", "last state", "deep", "fifo", "lifo", "deep fifo", "deep lifo", "heap"]
LADDERS = [
    *(marks_on_push("letters", tie) for tie in [*TIES, "shallow", "shallow lifo"]),
    marks_on_push("letters", "fifo", turns="backwards"),
    a_star("letters", "shallow", weight=2),
    two_ended("smaller", "pushed", "letters"),
]
KNIGHTS = [marks_on_push("thirds", "deep"), a_star("half manhattan", "shallow"), greedy("bound")]
WRONG = {
    "combination-lock": [
        *(marks_on_push("turns", tie) for tie in TIES),
        *(marks_on_push("turns", "fifo", order) for order in ("reversed", "dealt", "sorted")),
        *(marks_on_push(estimate, "lifo") for estimate in ("wheels", "widest", "straight")),
        *(marks_on_push(estimate, "fifo") for estimate in ("wheels", "widest", "straight")),
        marks_on_push("turns", "state", turns="backwards"),
        a_star("turns", "shallow", weight=1.5),
        two_ended("alternate", "settled", "turns"),
    ],
    "chain-transform": LADDERS,
    "chain-path": LADDERS[::3],
    "gene-mutation": LADDERS,
    "chain-all-paths": [
        marks_on_push("letters", "fifo", stop="settled"),
        a_star("letters", "fifo"),
    ],
    "cheapest-route": [
        marks_on_push(None, "state"),
        a_star(None, "state", stop="pushed"),
        two_ended("cheaper", "settled"),
        two_ended("smaller", "settled"),
    ],
    "crawl-depth": [a_star("numbers", "fifo", weight=0.5), greedy("numbers")],
    "degrees-of-separation": [two_ended("smaller", "pushed"), two_ended("alternate", "popped")],
    "far-knight": KNIGHTS,
    "knight-moves": KNIGHTS,
    "fewest-walls": [a_star("steps", "deep", weight=0.1), two_ended("smaller", "settled")],
    "nearest-zero": [a_star("straight", "fifo"), a_star("longer side", "fifo")],
    "sliding-puzzle": [marks_on_push("distances", "deep"), greedy("distances")],
    "spreading-rot": [
        marks_on_push("manhattan", "fifo"),
        marks_on_push("manhattan", "shallow"),
        a_star("manhattan", "shallow", weight=1.5),
        two_ended("cheaper", "pushed", "manhattan"),
    ],
}
RIGHT = [
    ("combination-lock", a_star("turns", "deep")),
    # Neighbouring codes are never equally far from the start, so the shallower entry is the best.
    ("combination-lock", marks_on_push("turns", "shallow")),
    ("combination-lock", two_ended("alternate", "pushed")),
    ("chain-path", a_star("letters", "deep")),
    ("gene-mutation", a_star("letters", "lifo")),
    ("spreading-rot", a_star("manhattan", "deep")),
    # A cell costs the same to enter from any side.
    ("fewest-walls", marks_on_push(None, "state")),
]
IN_EVERY_RUN = [
    ("combination-lock", marks_on_push("turns", "state")),
    ("gene-mutation", marks_on_push("letters", "shallow")),
]


def row(problem, settings):
    label = "-".join([problem, *map(str, settings.values())])
    marks = [] if (problem, settings) in IN_EVERY_RUN else [pytest.mark.slow]
    return pytest.param(problem, settings, id=label, marks=marks)


@pytest.fixture(scope="module")
def report_on():
    with started_engine() as engine:

        def report(problem, settings, seed):
            source = source_of(problem, settings)
            request = request_for(source, None, problem, AllCases(seed), feedback=NO_FEEDBACK)
            return engine.judge(request).report

        yield report


@pytest.mark.parametrize(
    ("problem", "settings"), [row(problem, each) for problem in WRONG for each in WRONG[problem]]
)
def test_a_wrong_search_gets_a_wrong_answer_on_any_seed(report_on, problem, settings):
    assert [report_on(problem, settings, seed).verdict for seed in SEEDS] == ["wrong_answer"] * 2


@pytest.mark.parametrize(("problem", "settings"), [row(*each) for each in RIGHT])
def test_a_sound_search_is_accepted(report_on, problem, settings):
    report = report_on(problem, settings, SEEDS[0])
    assert report.accepted, report.failure
