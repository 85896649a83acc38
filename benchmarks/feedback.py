"""What feedback costs, and how true its exponents are."""

import statistics
from collections.abc import Iterator
from pathlib import Path

import judge
from benchmarks.submitting import TIMED_PROBLEMS
from benchmarks.timing import JUDGE, Goal, command_seconds, medians, verdict_seconds
from judge.feedback.variants import variants_of
from judge.problem.problem_set import Problem, ProblemSet
from judge.storage.cache import Cache

# The model or a mistake: (the true exponent, the error allowed)
LADDERS = {"solution": (1, 0.25), "compares-all-pairs": (2, 0.3), "searches-a-list": (2, 0.3)}


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    problems = ProblemSet(None, Cache())
    for problem in map(problems.get, TIMED_PROBLEMS):
        files = _write_solutions(problem, folder)
        wrong = {
            each.id: verdict_seconds(files[each.id])
            for each in problem.spec.mistakes
            if "wrong_answer" in each.verdicts
        }
        model = command_seconds(JUDGE, "submit", files["solution"])
        seconds = medians({**wrong, "model": model}, rounds)
        accepting = seconds.pop("model")
        name = f"Wrong answer with feedback, {problem.spec.id}"
        typical, slowest = (
            statistics.median(seconds.values()),
            max(seconds, key=lambda n: seconds[n]),
        )
        yield Goal(f"{name}: median mistake", typical, "accepting the model", accepting, 2)
        yield Goal(f"{name}: slowest, {slowest}", seconds[slowest], "the same", accepting, 2)
    files = _write_solutions(problems.get("chain-transform"), folder)
    for ladder, (truth, allowed) in LADDERS.items():
        reports = [judge.submit(files[ladder], growth=True) for _ in range(rounds)]
        worst = max(abs(each.growth.exponent - truth) if each.growth else truth for each in reports)
        name = f"Exponent of {ladder}: worst error from {truth}"
        yield Goal(name, worst, "allowed", allowed, 1, "")


def _write_solutions(problem: Problem, folder: Path) -> dict[str, Path]:
    """The model, and the first variant of each mistake."""
    files = {"solution": problem.folder / "solution.py"}
    for each in problem.spec.mistakes:
        files[each.id] = folder / f"{problem.spec.id}-{each.file_name}"
        files[each.id].write_text(variants_of(problem, each)[0].submission().source, "utf-8")
    return files
