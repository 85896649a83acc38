"""What feedback costs, and how true its exponents are."""

import statistics
from collections.abc import Iterator
from pathlib import Path

import judge
from benchmarks.submitting import FIRST_PROBLEMS
from benchmarks.timing import JUDGE, REFERENCE, Goal, command_seconds, medians
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache

# file: (the true exponent, the error allowed)
LADDERS = {
    "solution.py": (1, 0.25),
    "mistakes/compares_all_pairs.py": (2, 0.3),
    "mistakes/searches_a_list.py": (2, 0.3),
}


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    for problem in ProblemSet(None, Cache()).all()[:FIRST_PROBLEMS]:
        wrong = {
            each.id: command_seconds(
                JUDGE, "submit", problem.folder / "mistakes" / each.file_name, status=1
            )
            for each in problem.spec.mistakes
            if each.verdicts == ("wrong_answer",)
        }
        model = command_seconds(JUDGE, "submit", problem.folder / "solution.py")
        seconds = medians({**wrong, "model": model}, rounds)
        accepting = seconds.pop("model")
        name = f"Wrong answer with feedback, {problem.spec.id}"
        typical, slowest = (
            statistics.median(seconds.values()),
            max(seconds, key=lambda n: seconds[n]),
        )
        yield Goal(f"{name}: median mistake", typical, "accepting the model", accepting, 2)
        yield Goal(f"{name}: slowest, {slowest}", seconds[slowest], "the same", accepting, 2)
    for file, (truth, allowed) in LADDERS.items():
        reports = [
            judge.submit(REFERENCE / "chain-transform" / file, growth=True) for _ in range(rounds)
        ]
        worst = max(abs(each.growth.exponent - truth) if each.growth else truth for each in reports)
        name = f"Exponent of {Path(file).stem}: worst error from {truth}"
        yield Goal(name, worst, "allowed", allowed, 1, "")
