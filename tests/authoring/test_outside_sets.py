"""A set outside the project is as good as the bundled one."""

import pytest

import judge
from tests.authoring.sound_set import CASES, FILES, MODEL, PICTURE, add, swap, write_files
from tests.support.command import run_judge

COUNTING_UP = """\
def picture(numbers, floor):
    return {"starts": [0], "neighbours": lambda count: [count + 1], "goal": len(numbers)}
"""


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        (["list"], "tally"),
        (["show", "tally"], "above the floor"),
        (["start", "tally", "fresh.py"], "Wrote fresh.py"),
        (["run", "attempt.py"], "tally"),
        (["submit", "attempt.py"], "Accepted"),
        (["stress", "attempt.py", "--seconds", "0.1"], "tally"),
        (["explain", "--problem", "tally"], "tally-explained.html"),
        (["verify", "--problem", "tally"], "Passed"),
        (["new", "second"], "my set/problems/second.yaml"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_every_command_takes_the_set(tmp_path, solution, arguments, output):
    write_files(tmp_path / "my set", add(PICTURE, COUNTING_UP))
    solution(FILES[MODEL])
    done = run_judge(*arguments, "--set", "my set", cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert output in done.stdout


def test_sets_with_the_same_module_names_do_not_collide(tmp_path, solution):
    uses_shared = add(CASES, "from reference.shared import FLOOR\n")
    fixed_floor = swap(CASES, '"floor": rng.randint(1, 8)', '"floor": FLOOR')
    roots = [
        write_files(tmp_path / name, uses_shared, fixed_floor, add("reference/shared.py", shared))
        for name, shared in (("low", "FLOOR = -5"), ("high", "FLOOR = 50"))
    ]
    attempt = solution(FILES[MODEL].replace("> floor", "> floor > 0"))
    accepted = [judge.submit(attempt, problem_set=root).accepted for root in roots * 2]
    assert accepted == [False, True, False, True]
