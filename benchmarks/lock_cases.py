"""The lock cases that every contestant runs, and the files that each needs."""

import json
import random
import runpy
from dataclasses import dataclass
from pathlib import Path

from benchmarks.timing import REFERENCE

MODEL = REFERENCE / "combination-lock" / "solution.py"
# For contestants that speak through standard input and output.
DRIVER = """
import sys
for line in sys.stdin:
    target, *dead = line.split()
    print(open_lock(dead, target))
"""


@dataclass(frozen=True)
class Workload:
    name: str
    inputs: list[str]
    answers: list[str]
    cases_file: Path
    script: Path


def tiny(folder: Path, count: int) -> Workload:
    return _workload(folder, f"tiny{count}", [(["4444"], "0001")] * count)


def full_size(folder: Path, count: int) -> Workload:
    rng = random.Random(count)
    codes = [f"{number:04}" for number in range(1, 10_000) if number != 5555]
    return _workload(
        folder, f"full{count}", [(rng.sample(codes, 500), "5555") for _ in range(count)]
    )


def _workload(folder: Path, name: str, cases: list[tuple[list[str], str]]) -> Workload:
    solve = runpy.run_path(str(MODEL))["open_lock"]
    answers = [solve(dead, target) for dead, target in cases]
    cases_file, script = folder / f"{name}.jsonl", folder / "script.py"
    lines = (
        json.dumps({"args": {"dead": dead, "target": target}, "expected": answer})
        for (dead, target), answer in zip(cases, answers, strict=True)
    )
    cases_file.write_text("\n".join(lines))
    script.write_text(MODEL.read_text() + DRIVER)
    inputs = [" ".join([target, *dead]) + "\n" for dead, target in cases]
    return Workload(name, inputs, [f"{answer}\n" for answer in answers], cases_file, script)
