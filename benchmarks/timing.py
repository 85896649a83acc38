"""Interleaved measurement, and the table of goals."""

import contextlib
import math
import os
import statistics
import subprocess
import sysconfig
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

JUDGE = str(Path(sysconfig.get_path("scripts")) / "judge")
REFERENCE = Path(__file__).resolve().parent.parent / "reference"
Measure = Callable[[], float]


def medians(measures: Mapping[str, Measure], rounds: int) -> dict[str, float]:
    """Each round takes every measure once, so a slow spell hits them all. The first only warms."""
    taken = [{name: measure() for name, measure in measures.items()} for _ in range(rounds + 1)]
    return {name: statistics.median(each[name] for each in taken[1:]) for name in measures}


def wall_seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def output_of(*command: object, status: int = 0, given: str = "") -> str:
    """A run that goes wrong must never pass for a quick one."""
    done = subprocess.run(list(map(str, command)), input=given, capture_output=True, text=True)
    if done.returncode != status:
        raise RuntimeError(f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def command_seconds(*command: object, status: int = 0) -> Measure:
    return lambda: wall_seconds(lambda: output_of(*command, status=status))


def verdict_seconds(file: Path) -> Measure:
    """Until `judge submit` shows a failure. The search for a repair has its own goal."""

    def measure() -> float:
        started = time.perf_counter()
        with subprocess.Popen([JUDGE, "submit", file], stdout=subprocess.PIPE, text=True) as run:
            assert run.stdout
            headline, seconds = run.stdout.readline(), time.perf_counter() - started
            rest = run.stdout.read()
        if run.returncode != 1:
            raise RuntimeError(f"{file} gave {run.returncode}:\n{headline}{rest}")
        return seconds

    return measure


@contextlib.contextmanager
def empty_home(folder: Path) -> Iterator[None]:
    """Meanwhile, the judge has nothing cached."""
    home, os.environ["JUDGE_HOME"] = os.environ["JUDGE_HOME"], tempfile.mkdtemp(dir=folder)
    try:
        yield
    finally:
        os.environ["JUDGE_HOME"] = home


@dataclass(frozen=True)
class Goal:
    """A measure that should be at most `target` times its baseline; None is a skipped peer."""

    name: str
    ours: float
    baseline_name: str
    baseline: float | None
    target: float | None
    unit: str = "s"

    def row(self) -> str:
        start = f"| {self.name} | {self.ours:.3g} {self.unit} | {self.baseline_name}"
        if self.baseline is None:
            return f"{start} | skipped: not installed | |"
        # A count may be 0 on either side.
        ratio = self.ours / self.baseline if self.baseline else math.inf if self.ours else 1.0
        ruling = "" if self.target is None else f"≤ {self.target:.3g}×"
        if self.target is not None and ratio > self.target:
            ruling += ", **missed**"
        return f"{start}: {self.baseline:.3g} {self.unit} | {ratio:.3g}× | {ruling} |"


HEADER = "| Measure | This judge | Against | Ratio | Target |\n|---|---|---|---|---|"
