"""`judge grade` on whole classes: its use of the cores, a rerun, and its growth."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from benchmarks.submitting import PEAK_OF_COMMAND
from benchmarks.timing import REFERENCE, Goal, medians, output_of, wall_seconds
from judge.classroom.records import ClassResults
from judge.launch import usable_cores

PROBLEM = "chain-transform"
CORES = 2
STUDENTS = 300
CHEAP_SPEC = """\
format: 1
id: total
title: Total
statement: Add up the numbers.
signature:
  function: total
  returns: int
  parameters:
    - name: numbers
      type: list[int]
      constraints: {min_length: 0, max_length: 500, items: {min: -99, max: 99}}
examples:
  - {args: {numbers: [2, 3]}, expected: 5}
groups:
  - {name: large, generator: large}
"""
CHEAP_CASES = "def large(rng):\n    yield {'numbers': rng.choices(range(99), k=500)}\n"
CHEAP_SOLUTION = "def total(numbers):\n    return sum(numbers)\n"


class Run(NamedTuple):
    seconds: float
    peak_mib: float
    results: ClassResults


def goals(folder: Path, rounds: int, students: int = STUDENTS) -> Iterator[Goal]:
    """A first run is long enough to be taken once."""
    yield from _on_a_real_problem(folder, rounds, students)
    yield from _on_a_cheap_problem(folder, students)


def _on_a_real_problem(folder: Path, rounds: int, students: int) -> Iterator[Goal]:
    model = (REFERENCE / PROBLEM / "solution.py").read_text(encoding="utf-8")
    download = _write_class(folder / "real-class", model, students)
    first = _grade(download, "--problem", PROBLEM)
    judged = [work.judged for each in first.results.students for work in each.work]
    in_solutions = sum(each.solution_seconds for each in judged if each)
    available = first.seconds * _cores()
    name = f"Time of {_cores()} cores not spent in students' code, {students:,} of {PROBLEM}"
    yield Goal(name, available - in_solutions, "all their time", available, 0.2)
    again = medians({"rerun": lambda: _grade(download, "--problem", PROBLEM).seconds}, rounds)
    yield Goal("Rerun with nothing new", again["rerun"], "the first run", first.seconds, 0.05)


def _on_a_cheap_problem(folder: Path, students: int) -> Iterator[Goal]:
    options = ("--problem", "total", "--set", _write_cheap_set(folder / "cheap-set"))
    few, many = students, 10 * students
    small, large = (
        _grade(_write_class(folder / f"cheap-class-{size}", CHEAP_SOLUTION, size), *options)
        for size in (few, many)
    )
    at_few, at_many = 1000 * small.seconds / few, 1000 * large.seconds / many
    yield Goal(f"Time for each of {many:,} students", at_many, f"of {few:,}", at_few, 1.2, "ms")
    yield Goal(f"Peak memory at {many:,} students", large.peak_mib, "the budget", 300, 1, "MiB")


def _grade(download: Path, *options: object) -> Run:
    out = download.with_name(f"{download.name}-results")
    arguments = ("grade", download, "--out", out, "--jobs", _cores(), *options)
    said: list[str] = []
    seconds = wall_seconds(
        lambda: said.append(output_of(sys.executable, "-c", PEAK_OF_COMMAND, *arguments))
    )
    results = msgspec.json.decode((out / "results.json").read_bytes(), type=ClassResults)
    if any(each.total != results.out_of for each in results.students):
        raise RuntimeError(f"A correct solution in {download} lost points.")
    return Run(seconds, float(said[0].split()[-1]), results)


def _cores() -> int:
    return min(CORES, usable_cores())


def _write_class(download: Path, source: str, students: int) -> Path:
    download.mkdir()
    for number in range(students):
        (download / f"s{number}.py").write_text(f"{source}\nMARK = {number}\n", encoding="utf-8")
    return download


def _write_cheap_set(root: Path) -> Path:
    files = {
        "problems/total.yaml": CHEAP_SPEC,
        "reference/total/cases.py": CHEAP_CASES,
        "reference/total/solution.py": CHEAP_SOLUTION,
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root
