"""The ways of running a workload. Each gives a measure of wall time, or None if not installed."""

import json
import os
import shutil
import sys

from benchmarks.lock_cases import MODEL, Workload
from benchmarks.timing import JUDGE, Measure, command_seconds, output_of, wall_seconds

PYTHON = os.path.realpath(sys.executable)
BARE_PYTHON = (PYTHON, "-I", "-S")


def this_judge(workload: Workload) -> Measure:
    return command_seconds(JUDGE, "run", MODEL, "-p", "lock", "--cases", workload.cases_file)


def one_process(workload: Workload) -> Measure:
    given, wanted = "".join(workload.inputs), "".join(workload.answers)
    return lambda: wall_seconds(lambda: _expect(wanted, given, PYTHON, workload.script))


def process_per_case(workload: Workload, *wrapper: str) -> Measure:
    def run_all() -> None:
        for given, wanted in zip(workload.inputs, workload.answers, strict=True):
            _expect(wanted, given, *wrapper, *BARE_PYTHON, workload.script)

    return lambda: wall_seconds(run_all)


def bubblewrap(workload: Workload) -> Measure | None:
    if not (bwrap := shutil.which("bwrap")):
        return None
    return process_per_case(workload, bwrap, "--ro-bind", "/", "/", "--unshare-all")


def dmoj(workload: Workload) -> Measure | None:
    if not (cli := shutil.which("dmoj-cli")):
        return None
    store = workload.script.parent / f"dmoj-{workload.name}"
    problem = store / "lock"
    problem.mkdir(parents=True)
    for number, (given, wanted) in enumerate(zip(workload.inputs, workload.answers, strict=True)):
        (problem / f"{number}.in").write_text(given)
        (problem / f"{number}.ans").write_text(wanted)
    count = len(workload.inputs)
    cases = [{"in": f"{each}.in", "out": f"{each}.ans", "points": 1} for each in range(count)]
    (problem / "init.yml").write_text(json.dumps({"test_cases": cases}))
    settings = {"problem_storage_globs": [f"{store}/*"], "runtime": {"python3": PYTHON}}
    (store / "judge.yml").write_text(json.dumps(settings))

    def submit() -> None:
        shown = output_of(
            *(cli, "-c", store / "judge.yml", "-e", "PY3", "--no-ansi", "--skip-self-test"),
            *("submit", "lock", "PY3", workload.script),
        )
        if shown.count(" AC ") != count:
            raise RuntimeError(f"DMOJ did not accept every case:\n{shown}")

    return lambda: wall_seconds(submit)


def _expect(wanted: str, given: str, *command: object) -> None:
    if output_of(*command, given=given) != wanted:
        raise RuntimeError(f"{command} gave a wrong answer")
