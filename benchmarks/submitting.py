"""`judge submit` as a learner meets it: waiting time and memory."""

import functools
import json
import runpy
import sys
from collections.abc import Iterator
from pathlib import Path

import judge
from benchmarks import lock_cases
from benchmarks.timing import (
    JUDGE,
    Goal,
    command_seconds,
    medians,
    output_of,
    verdict_seconds,
    wall_seconds,
)
from judge.grading.cases import DEFAULT_SEED, Suite
from judge.problem.problem_set import Problem, ProblemSet
from judge.problem.process import ProblemProcess
from judge.storage.cache import Cache

TIMED_PROBLEMS = ("chain-transform", "knight-moves", "combination-lock")
HUGE_ANSWER = "def open_lock(dead, target):\n    return [[[[[[[[[[]]]]]]]]]] * 850_000\n"
PEAK_OF_COMMAND = """
import atexit, re, sys
from judge.cli import main
peak = lambda: re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
atexit.register(lambda: print(int(peak()) / 1024))
main()
"""


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    problems = ProblemSet(None, Cache())
    for name in TIMED_PROBLEMS:
        yield _model_answer(problems.get(name), folder, rounds)
    yield _endless_loop(folder)
    peak = max(
        _peak_mib("submit", each.folder / "solution.py", "-p", each.spec.id)
        for each in problems.all()
    )
    yield Goal("Peak memory of `submit`, worst problem", peak, "the budget", 100, 1, "MiB")
    (huge := folder / "huge.py").write_text(HUGE_ANSWER)
    peak = _peak_mib("submit", huge, status=1)
    yield Goal("Peak memory with an answer of 7.6 million lists", peak, "the budget", 300, 1, "MiB")
    some, many = (
        _peak_mib("run", lock_cases.MODEL, "--cases", lock_cases.tiny(folder, count).cases_file)
        for count in (500, 5000)
    )
    yield Goal("Peak memory at 5,000 cases", many, "at 500", some, 10, "MiB")


def _model_answer(problem: Problem, folder: Path, rounds: int) -> Goal:
    spec, model = problem.spec, problem.folder / "solution.py"
    with ProblemProcess(problem) as process:
        suite = Suite(process, Cache())
        cases = [case for group in spec.all_groups for case in suite.cases(group, DEFAULT_SEED)]
    solve = runpy.run_path(str(model))[spec.signature.name]

    def serially() -> None:
        for case in cases:
            solve(*json.loads(case.encoded_args))

    (empty := folder / "empty.py").write_text("pass")
    seconds = medians(
        {
            "submit": command_seconds(JUDGE, "submit", model),
            "plain": functools.partial(wall_seconds, serially),
            "start-up": command_seconds(JUDGE, "submit", empty, "-p", spec.id, status=1),
        },
        rounds,
    )
    allowed = 1.5 * seconds["plain"] + seconds["start-up"]
    name = f"`judge submit`, {spec.id}"
    return Goal(name, seconds["submit"], "1.5× its cases run plainly, plus start-up", allowed, 1)


def _endless_loop(folder: Path) -> Goal:
    (endless := folder / "endless.py").write_text("def open_lock(dead, target):\n while 1: pass")
    limit = judge.show("lock").cpu_seconds * (judge.doctor().time_scale or 1)
    seconds = verdict_seconds(endless)()
    return Goal("Verdict on an endless loop", seconds, "1.5× the limit + 1 s", 1.5 * limit + 1, 1)


def _peak_mib(*arguments: object, status: int = 0) -> float:
    return float(
        output_of(sys.executable, "-c", PEAK_OF_COMMAND, *arguments, status=status).split()[-1]
    )
