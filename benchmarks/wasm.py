"""The WebAssembly back end against fork: its cost, its repeatability, and its rate of fuel."""

import contextlib
import statistics
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks import lock_cases
from benchmarks.contestants import PYTHON
from benchmarks.timing import Goal, Measure, medians, wall_seconds
from judge.grading.cases import DEFAULT_SEED, Case
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.own_cases import CasesFile
from judge.grading.problem_context import ProblemContext
from judge.problem.problem_set import ProblemSet
from judge.sandbox import calibration
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.sandbox.wasm.host import FUEL_PER_NANOSECOND
from judge.storage.cache import Cache
from judge.submission.reading import read_submission

TINY_CASES, SEARCHES = 200, 3
RUNS, BUSY_PROCESSES = 10, 4
# Searches, tables, heaps, strings, trees and recursion.
RATE_PROBLEMS = (
    *("combination-lock", "number-of-islands", "edit-distance", "coin-change", "3sum"),
    *("group-anagrams", "merge-k-sorted-lists", "network-delay-time", "n-queens", "lru-cache"),
    *("binary-tree-maximum-path-sum", "sliding-window-maximum"),
)


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    cache = Cache()
    with Sandbox(cache, "auto", cores=1) as fork, Sandbox(cache, "wasm", cores=1) as wasm:
        with _model(fork, "lock") as (context, forked), _model(wasm, "lock") as (_, guest):
            tiny = _cases(context, lock_cases.tiny(folder, TINY_CASES).cases_file)
            full = _cases(context, lock_cases.full_size(folder, 1).cases_file) * SEARCHES
            for name, cases in ("Tiny case", tiny), ("Full-size BFS", full):
                ms = medians({"wasm": _each(guest, cases), "fork": _each(forked, cases)}, rounds)
                target = 3 if cases is tiny else 3.5
                yield Goal(f"{name} in WebAssembly", ms["wasm"], "fork", ms["fork"], target, "ms")
            with _busy_processes():
                counts = {_seconds(guest, full[0]) for _ in range(RUNS)}
            name = f"Different fuel counts in {RUNS} runs beside {BUSY_PROCESSES} busy processes"
            yield Goal(name, len(counts), "all equal", 1, 1, "counts")
        yield from _rates(fork, wasm)


def _rates(fork: Sandbox, wasm: Sandbox) -> Iterator[Goal]:
    """The rate at which each model answer would take the same share of its limit on both."""
    rates = []
    for problem in RATE_PROBLEMS:
        with _model(fork, problem) as (context, forked), _model(wasm, problem) as (_, guest):
            groups = [each for each in context.spec.all_groups if not each.sweep]
            cases = [case for each in groups for case in context.suite.cases(each, DEFAULT_SEED)]
            slowest = max(cases, key=lambda case: _seconds(forked, case))
            native = statistics.median(_reference_seconds(forked, slowest) for _ in range(3))
            rates.append(FUEL_PER_NANOSECOND * _seconds(guest, slowest) / native)
    for name, pick in ("Least", min), ("Median", statistics.median), ("Most", max):
        name += f" fuel for a nanosecond of CPython, of {len(rates)} model answers"
        yield Goal(name, pick(rates), "the fixed rate", FUEL_PER_NANOSECOND, None, "fuel")


def _reference_seconds(compiled: CompiledSubmission, case: Case) -> float:
    """As on the machine where limits are set, whatever this one's speed is just now."""
    with compiled.slots.borrow() as slot:
        slowness = calibration.measure(slot, calibration.ROUNDS) / calibration.REFERENCE_SECONDS
    return _seconds(compiled, case) / slowness


@contextlib.contextmanager
def _model(sandbox: Sandbox, name: str) -> Iterator[tuple[ProblemContext, CompiledSubmission]]:
    problem = ProblemSet(None, sandbox.cache).get(name)
    with ProblemContext(problem, sandbox) as context, Slots(sandbox) as slots:
        compiled = context.compile(read_submission(problem.folder / "solution.py"), slots)
        assert isinstance(compiled, CompiledSubmission)
        yield context, compiled


def _cases(context: ProblemContext, file: Path) -> list[Case]:
    return list(CasesFile(context.process, file).cases())


def _seconds(compiled: CompiledSubmission, case: Case) -> float:
    with compiled.slots.borrow() as slot:
        run = compiled.run_alone(slot, case)
    assert run.passed, run.verdict
    return run.cpu_seconds


def _each(compiled: CompiledSubmission, cases: Sequence[Case]) -> Measure:
    """Milliseconds by the clock, with a fresh child for each."""

    def one_by_one() -> None:
        with compiled.slots.borrow() as slot:
            assert all(compiled.run_alone(slot, case).passed for case in cases)

    return lambda: 1000 * wall_seconds(one_by_one) / len(cases)


@contextlib.contextmanager
def _busy_processes() -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for _ in range(BUSY_PROCESSES):
            process = stack.enter_context(subprocess.Popen([PYTHON, "-c", "while True: pass"]))
            stack.callback(process.kill)
        yield
