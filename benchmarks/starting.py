"""How soon a learner has a verdict on the examples: from cold, and after a save under `--watch`."""

import contextlib
import json
import os
import select
import signal
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.submitting import TIMED_PROBLEMS
from benchmarks.timing import JUDGE, Goal, Measure, command_seconds, medians, wall_seconds
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache

# These are short, so they get more rounds.
TIMES_THE_ROUNDS = 6
# Long enough for the watcher to be waiting again.
PAUSE_SECONDS = 0.1


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    earlier = os.environ.get("JUDGE_EARLIER_RELEASE")
    for problem in map(ProblemSet(None, Cache()).get, TIMED_PROBLEMS):
        file = folder / f"{problem.spec.id}.py"
        file.write_bytes((problem.folder / "solution.py").read_bytes())
        with _watching(file) as save:
            measures = {"cold": command_seconds(JUDGE, "run", file), "save": save}
            measures |= {"earlier": command_seconds(earlier, "run", file)} if earlier else {}
            seconds = medians(measures, TIMES_THE_ROUNDS * rounds)
        cold, name = seconds["cold"], problem.spec.id
        yield Goal(f"Save to verdict, {name}", seconds["save"], "cold `judge run`", cold, 0.25)
        yield Goal(f"Cold `judge run`, {name}", cold, "the last release", seconds.get("earlier"), 1)


@contextlib.contextmanager
def _watching(file: Path) -> Iterator[Measure]:
    command = [JUDGE, "run", str(file), "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as watcher:

        def await_verdict() -> None:
            assert watcher.stdout
            if json.loads(watcher.stdout.readline())["verdict"] != "accepted":
                raise RuntimeError(f"{file} was not accepted.")

        def save() -> None:
            file.write_bytes(file.read_bytes() + b"# Saved.\n")
            await_verdict()

        def timed_save() -> float:
            time.sleep(PAUSE_SECONDS)
            assert watcher.stdout
            if select.select([watcher.stdout], [], [], 0)[0]:
                raise RuntimeError("One save got two verdicts, so the next cannot be timed.")
            return wall_seconds(save)

        try:
            await_verdict()
            yield timed_save
        finally:
            watcher.send_signal(signal.SIGTERM)
