"""The README's demo on the portable back end, with fork as on macOS and without as on Windows."""

import os
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import (
    JUDGE,
    REFERENCE,
    Goal,
    Measure,
    command_seconds,
    medians,
    verdict_seconds,
)

DEMO = REFERENCE.parent / "examples" / "ladder.py"
FORK = "the fork back end"
SETTINGS = {
    FORK: {},
    "forking": {"JUDGE_BACKEND": "portable"},
    "not forking": {"JUDGE_BACKEND": "portable", "JUDGE_NO_FORK": "1"},
}


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    for part, measure in {
        "to its verdict": verdict_seconds(DEMO),
        "with its repair": command_seconds(JUDGE, "submit", DEMO, status=1),
    }.items():
        seconds = medians({way: _with(each, measure) for way, each in SETTINGS.items()}, rounds)
        baseline = seconds.pop(FORK)
        for way, ours in seconds.items():
            yield Goal(f"The demo {part}, portable and {way}", ours, FORK, baseline, 3)


def _with(variables: dict[str, str], measure: Measure) -> Measure:
    def measured() -> float:
        os.environ.update(variables)
        try:
            return measure()
        finally:
            for name in variables:
                del os.environ[name]

    return measured
