"""An interview whose problems a test chooses."""

from unittest import mock

import judge
from judge.problem.problem_set import bundled_root


def stage_interview(*problems, folder="."):
    with mock.patch("judge.practice.interview.interviewer.draw", return_value=problems):
        return judge.interview(folder=folder)


def right_answer(problem="two-sum"):
    return (bundled_root() / "reference" / problem / "solution.py").read_text()


def wrong_answer():
    """To two-sum: a known mistake."""
    return right_answer().replace(
        "[position_of[target - value], position]", "[target - value, value]"
    )
