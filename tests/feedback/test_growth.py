"""Steps are the same every time. CPU exponents get their tight bounds in the benchmark."""

import pytest

import judge
from tests.support.command import run_judge
from tests.support.sets import REPOSITORY

# A machine that is busy enough finishes too few sizes in the five seconds.
pytestmark = pytest.mark.flaky(reruns=2)
LADDER = REPOSITORY / "reference/chain-transform"


def test_a_search_on_a_set_takes_linear_steps(backend):
    growth = judge.submit(LADDER / "solution.py", growth=True).growth
    assert growth.step_exponent == pytest.approx(1, abs=0.05)
    # A clock that moves in ticks would read the small sizes as taking no time.
    assert min(point.cpu_seconds for point in growth.points) > 1e-4
    assert not growth.hidden_loop


def test_comparing_all_pairs_takes_quadratic_steps():
    growth = judge.submit(LADDER / "mistakes/compares_all_pairs.py").growth
    assert growth.step_exponent == pytest.approx(2, abs=0.1)
    assert not growth.hidden_loop


def test_a_hidden_loop_is_pointed_at_after_the_verdict():
    shown = run_judge("submit", LADDER / "mistakes/searches_a_list.py").stdout
    assert shown.count("Time limit") == 1
    assert "your steps n^1.0" in shown
    assert "hides a loop" in shown
    assert "of the time  if changed in unvisited:" in shown


def test_a_problem_of_fixed_size_reports_none():
    report = judge.submit(REPOSITORY / "reference/combination-lock/solution.py", growth=True)
    assert (report.accepted, report.growth) == (True, None)
    assert "fixed size" in report.notes[-1]
