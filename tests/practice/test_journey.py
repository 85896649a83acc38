import json
import os

import pytest

from tests.support.command import run_judge
from tests.support.sets import REPOSITORY

LADDER = REPOSITORY / "reference/chain-transform"
DEPTH_FIRST = LADDER / "mistakes/depth_first.py"


@pytest.mark.slow
def test_from_hint_to_solution():
    first, second = (run_judge("hint", "word-ladder").stdout for _ in range(2))
    assert "Hint 1 of 3" in first
    assert "Hint 2 of 3" not in first
    assert "Hint 2 of 3" in second

    assert run_judge("submit", DEPTH_FIRST).returncode == 1
    declined = run_judge("solution", "chain-transform", input="n\n")
    assert (declined.stdout, "not solved" in declined.stderr) == ("", True)
    assert "0 of" in run_judge("progress").stdout

    assert run_judge(
        "submit", REPOSITORY / "reference/knight-moves/mistakes/depth_first.py"
    ).returncode
    assert run_judge("submit", LADDER / "solution.py").returncode == 0
    progress = json.loads(run_judge("progress", "--json").stdout)
    assert (progress["solved"], progress["next"]) == (1, "knight-moves")
    course = json.loads(run_judge("progress", "--list", "bfs", "--json").stdout)
    assert [
        (each["status"], each["attempts"], each["hints"]) for each in course["problems"][:3]
    ] == [
        ("solved", 2, 2),
        ("tried", 1, 0),
        ("new", 0, 0),
    ]
    assert "depth first  2 times, in chain-transform, knight-moves" in run_judge("progress").stdout
    assert run_judge("progress", "--attempt", 1).stdout == DEPTH_FIRST.read_text()
    assert "solved" in run_judge("list").stdout

    lesson = run_judge("solution", "chain-transform", input="")
    assert (lesson.returncode, lesson.stderr) == (0, "")
    assert all(part in lesson.stdout for part in ("def word_ladder", "Pitfalls", "interview"))


@pytest.mark.parametrize(
    ("options", "reply", "status", "shown"),
    [([], "y\n", 0, True), (["--yes"], "", 0, True), ([], "", 2, False)],
)
def test_an_unsolved_answer_takes_a_yes(options, reply, status, shown):
    done = run_judge("solution", "lock", *options, input=reply)
    assert (done.returncode, "def open_lock" in done.stdout) == (status, shown)


def test_problem_ids_complete():
    typed = {"_JUDGE_COMPLETE": "bash_complete", "COMP_WORDS": "judge hint kn", "COMP_CWORD": "2"}
    assert run_judge(env={**os.environ, **typed}).stdout == "plain,knight-moves\n"
