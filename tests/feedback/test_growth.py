"""Steps are the same every time. CPU exponents get their tight bounds in the benchmark."""

import shutil

import click
import pytest

import judge
from judge.report.verdict_text import render_advice
from tests.feedback.known_mistakes import write_mistake
from tests.support.command import run_judge
from tests.support.engines import THOROUGH_GROWTH, submit_with
from tests.support.processes import ENDLESS
from tests.support.sets import REPOSITORY, SPEC, write_set

LADDER = REPOSITORY / "reference/chain-transform"


@pytest.fixture(scope="module")
def small_ladder(tmp_path_factory):
    """Any machine finishes all of its sizes, and a slow solution soon breaks its limit."""
    root = tmp_path_factory.mktemp("ladder")
    shutil.copytree(REPOSITORY / "reference", root / "reference")
    spec = (REPOSITORY / "problems/chain-transform.yaml").read_text("utf-8")
    (root / "problems").mkdir()
    (root / "problems/chain-transform.yaml").write_text(
        spec.replace("largest: 4096", "largest: 512").replace(
            "cpu_seconds: 2.5", "cpu_seconds: 0.1"
        ),
        "utf-8",
    )
    return root


def report_on(file, problems):
    return submit_with(THOROUGH_GROWTH, LADDER / file, problem_set=problems, growth=True)


@pytest.mark.slow
def test_a_search_on_a_set_takes_linear_steps(backend, small_ladder):
    growth = report_on("solution.py", small_ladder).growth
    assert growth.step_exponent == pytest.approx(1, abs=0.05)
    # A clock that moves in ticks would read the small sizes as taking no time.
    assert min(point.cpu_seconds for point in growth.points) > 1e-4
    assert not growth.hidden_loop


@pytest.mark.slow
def test_comparing_all_pairs_takes_quadratic_steps(small_ladder):
    growth = report_on("mistakes/compares_all_pairs.py", small_ladder).growth
    assert growth.step_exponent == pytest.approx(2, abs=0.1)
    assert not growth.hidden_loop


@pytest.mark.slow
def test_a_hidden_loop_is_pointed_at(small_ladder, tmp_path):
    file = write_mistake(tmp_path, "chain-transform", "searches-a-list")
    shown = render_advice(report_on(file, small_ladder), ["judge", "run"])
    assert "your steps n^1.0" in shown
    assert "hides a loop" in " ".join(shown.split())
    assert "of the time  if changed in unvisited:" in click.unstyle(shown)


def test_the_verdict_is_shown_once_before_growth_is_measured(solution, tmp_path):
    problems = write_set(tmp_path, SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 0.05"))
    shown = run_judge("submit", solution(ENDLESS), "--set", problems, "--growth").stdout
    assert shown.count("Time limit") == 1
    assert shown.index("Time limit") < shown.index("There is no growth to show")


def test_a_problem_of_fixed_size_reports_none():
    report = judge.submit(REPOSITORY / "reference/combination-lock/solution.py", growth=True)
    assert (report.accepted, report.growth) == (True, None)
    assert "fixed size" in report.notes[-1]
