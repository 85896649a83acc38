"""What the size of the bundled set costs a learner: listing it, and submitting to its problems."""

import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

import judge
from benchmarks.timing import JUDGE, REFERENCE, Goal, command_seconds, empty_home, medians

# `judge list` is short, so it gets more rounds.
TIMES_THE_ROUNDS = 6


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    (few := folder / "fifteen" / "problems").mkdir(parents=True)
    for each in judge.list_problems(in_list="bfs"):
        shutil.copy(REFERENCE.parent / "problems" / f"{each.id}.yaml", few)
    seconds = medians(
        {
            "all": command_seconds(JUDGE, "list"),
            "few": command_seconds(JUDGE, "list", "--set", few.parent),
        },
        TIMES_THE_ROUNDS * rounds,
    )
    yield Goal("`judge list`", seconds["all"], "a set of fifteen", seconds["few"], 1.2)
    first, again = {}, {}
    with empty_home(folder):
        for each in judge.list_problems():
            file = shutil.copy(REFERENCE / each.id / "solution.py", folder / f"{each.id}.py")
            submit = command_seconds(JUDGE, "submit", file)
            first[each.id], again[each.id] = submit(), submit()
    for when, taken, budget in ("the first time", first, 3), ("again", again, 1):
        name, slowest = f"Submitting a model answer {when}", max(taken, key=lambda n: taken[n])
        yield Goal(f"{name}: median", statistics.median(taken.values()), "the budget", budget, 1)
        yield Goal(f"{name}: slowest, {slowest}", taken[slowest], "the same", budget, None)
