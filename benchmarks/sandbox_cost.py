"""What confinement costs, measured without the command's start-up."""

import socket
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks import lock_cases
from benchmarks.contestants import PYTHON
from benchmarks.timing import REFERENCE, Goal, medians, output_of, wall_seconds
from judge.grading.compiled_submission import CompiledSubmission
from judge.grading.own_cases import CasesFile
from judge.grading.problem_context import ProblemContext
from judge.launch import bare_environment, import_roots, python_command
from judge.problem.problem_set import ProblemSet
from judge.sandbox.inside.protocol import CONFINEMENT
from judge.sandbox.program import Limits
from judge.sandbox.replies import Returned
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.slots import Slots
from judge.storage.cache import Cache
from judge.submission.reading import read_submission

TIMED_CALL = """
import json, runpy, sys, time
solve, args = runpy.run_path(sys.argv[1])["open_lock"], json.loads(sys.stdin.read())
rounds = []
for _ in range(int(sys.argv[2])):
    started = time.process_time()
    solve(*args)
    rounds.append(time.process_time() - started)
print(min(rounds))
"""
SEARCHES = 4


def goals(folder: Path, rounds: int) -> Iterator[Goal]:
    cache = Cache()
    problem = ProblemSet(None, cache).get("lock")
    with (
        Sandbox(cache) as sandbox,
        ProblemContext(problem, sandbox) as context,
        Slots(sandbox) as slots,
    ):
        compiled = context.compile(read_submission(lock_cases.MODEL), slots)
        assert isinstance(compiled, CompiledSubmission)
        tiny = list(CasesFile(context.process, lock_cases.tiny(folder, 200).cases_file).cases())
        (full,) = CasesFile(context.process, lock_cases.full_size(folder, 1).cases_file).cases()

        def one_by_one() -> None:
            with slots.borrow() as slot:
                assert all(compiled.run_alone(slot, case).passed for case in tiny)

        def under_policy() -> float:
            with slots.borrow() as slot:
                outcome = compiled.program.call(slot, [full.encoded_args] * SEARCHES, Limits(9, 99))
            return min(r.nanoseconds for r in outcome.replies if isinstance(r, Returned)) / 1e9

        def plain() -> float:
            command = (PYTHON, "-c", TIMED_CALL, lock_cases.MODEL, SEARCHES)
            return float(output_of(*command, given=full.encoded_args.decode()))

        measures = {
            "serial": lambda: wall_seconds(one_by_one) / len(tiny),
            "fork": lambda: _fork_seconds(""),
            "unconfined": lambda: _fork_seconds(
                f"{compiled.submission.source}\nopen_lock(*{tiny[0].encoded_args.decode()})"
            ),
        }
        ms = {name: 1000 * each for name, each in medians(measures, rounds).items()}
        # Equal costs are being told apart, so each side's best counts, of many interleaved rounds.
        pairs = [(under_policy(), plain()) for _ in range(4 * rounds)]
        ms["policy"], ms["plain"] = (1000 * min(side) for side in zip(*pairs, strict=True))
    yield Goal("Tiny case, serial", ms["serial"], "bare fork and wait", ms["fork"], 1.5, "ms")
    yield Goal(
        "Tiny case, serial",
        ms["serial"],
        "unconfined fork that runs it",
        ms["unconfined"],
        None,
        "ms",
    )
    yield Goal("BFS under the policy", ms["policy"], "plain CPython", ms["plain"], 1.05, "ms")


def _fork_seconds(source: str) -> float:
    roots = [str(REFERENCE.parent), *import_roots("RestrictedPython", "sortedcontainers")]
    ours, control = socket.socketpair()
    with ours, control:
        ours.sendall(CONFINEMENT.pack(0, 0))
        command = python_command("benchmarks.bare_fork", roots, source)
        output = subprocess.check_output(command, stdin=control.fileno(), env=bare_environment())
    return float(output)
