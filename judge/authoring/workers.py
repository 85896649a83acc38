"""Verifies several problems at once, in processes, since one problem's checks fill only a core."""

import contextlib
import gc
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec

from judge.authoring.findings import Check
from judge.authoring.passes import Settings, recalled_or_verified
from judge.engine import Engine
from judge.errors import Error, JudgeError
from judge.grading.events import Progress
from judge.launch import own_search_path, python_command, start_helper
from judge.problem.problem_set import ProblemSet
from judge.problem.process_main import OBJECTS_BETWEEN_COLLECTIONS, exit_with_parent
from judge.sandbox.sandbox import Sandbox
from judge.storage.cache import Cache

# Each holds an engine, and a problem's cases.
MAX_WORKERS = 8


class _Message(msgspec.Struct):
    status: str = ""
    checks: list[Check] | None = None
    error: str = ""


def verify_each(
    engine: Engine,
    problems: ProblemSet,
    paths: Sequence[Path],
    settings: Settings,
    progress: Progress,
) -> list[Check]:
    """In the order of `paths`. Progress comes in the calling thread."""
    cores = engine.sandbox.cores
    count = min(cores, len(paths), MAX_WORKERS)
    if count < 2:
        runs = (recalled_or_verified(engine, problems, path, settings, progress) for path in paths)
        return [check for run in runs for check in run]
    messages: queue.SimpleQueue[tuple[Path, _Message]] = queue.SimpleQueue()
    waiting = iter(paths)
    done: dict[Path, list[Check]] = {}

    def keep_busy(worker: "subprocess.Popen[bytes]") -> None:
        for path in waiting:
            for message in _exchange(worker, path):
                messages.put((path, message))
                if message.error:
                    return

    with ThreadPoolExecutor(count) as pool, contextlib.ExitStack() as workers:
        for _ in range(count):
            pool.submit(
                keep_busy, workers.enter_context(_worker(problems.root, settings, cores // count))
            )
        while len(done) < len(paths):
            path, message = messages.get()
            if message.error:
                raise JudgeError(message.error)
            if message.checks is None:
                progress(f"{len(done)} of {len(paths)} problems; {message.status}")
            else:
                done[path] = message.checks
    return [check for path in paths for check in done[path]]


@contextlib.contextmanager
def _worker(root: Path, settings: Settings, cores: int) -> Iterator["subprocess.Popen[bytes]"]:
    arguments = str(root), msgspec.json.encode(settings).decode(), str(cores)
    worker = start_helper(
        python_command(__name__, own_search_path(), *arguments),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    try:
        yield worker
    finally:
        # Its own helpers end when it does.
        worker.kill()
        with contextlib.suppress(OSError), worker:
            pass


def _exchange(worker: "subprocess.Popen[bytes]", path: Path) -> Iterator[_Message]:
    """Up to the problem's checks, or an error."""
    assert worker.stdin and worker.stdout
    with contextlib.suppress(OSError, ValueError):
        worker.stdin.write(os.fsencode(path).hex().encode() + b"\n")
        worker.stdin.flush()
        for line in worker.stdout:
            yield (message := msgspec.json.decode(line, type=_Message))
            if message.checks is not None:
                return
    step = f"Try it alone, with --problem {path.stem}."
    yield _Message(error=f"The process that verified {path} ended early. {step}")


def main() -> None:
    """A worker: it reads the path of a spec on each line."""

    def send(message: _Message) -> None:
        sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
        sys.stdout.buffer.flush()

    root, encoded_settings, cores = sys.argv[1:]
    settings = msgspec.json.decode(encoded_settings, type=Settings)
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    threading.Thread(target=exit_with_parent, args=(os.getppid(),), daemon=True).start()
    try:
        with Engine(Sandbox(Cache(), cores=int(cores))) as engine:
            problems = ProblemSet(Path(root), engine.sandbox.cache)
            for line in sys.stdin:
                path = Path(os.fsdecode(bytes.fromhex(line)))
                checks = recalled_or_verified(
                    engine, problems, path, settings, lambda status: send(_Message(status))
                )
                send(_Message(checks=checks))
    except Error as error:
        send(_Message(error=str(error)))
