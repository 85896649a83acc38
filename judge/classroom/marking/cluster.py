"""Judging on a Dask cluster. Each worker confines and calibrates for itself."""

import contextlib
import os
import platform
import queue
import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any

import distributed
import msgspec

from judge.classroom.marking.grader import Grader, GradingOptions
from judge.classroom.marking.local import Finished, Jobs
from judge.classroom.records import Judged
from judge.engine import Engine
from judge.errors import Error, InputError
from judge.grading.results import Verdict
from judge.problem.problem_set import Problem, ProblemSet
from judge.sandbox.sandbox import Sandbox
from judge.storage.cache import Cache
from judge.submission.reading import Submission
from judge.version import VERSION

CONNECT_SECONDS, WORKER_WAIT_SECONDS, QUIET_SECONDS = 10, 60, 5


def versions() -> str:
    return f"Ripple Judge {VERSION} on Python {platform.python_version()}"


class GraderPlugin(distributed.WorkerPlugin):
    """Carries the problems to every worker, also to one that joins later."""

    def __init__(
        self, problems: Sequence[Problem], options: GradingOptions, allow_weak_sandbox: bool
    ) -> None:
        self.name = f"ripple-judge-{os.urandom(8).hex()}"
        self._files = {name: data for each in problems for name, data in each.files.items()}
        self._rules = {each.spec.id: each.spec.language_rules for each in problems}
        self._options, self._allow_weak_sandbox = options, allow_weak_sandbox
        self._versions = versions()

    def setup(self, worker: Any) -> None:
        self._lock, self._stack = threading.Lock(), contextlib.ExitStack()
        self._grader: Grader | None = None
        self._refusal: str | None = None
        # Dask clears this folder even after a worker is killed.
        self._scratch = worker.local_directory
        self._threads: int = worker.state.nthreads

    def teardown(self, worker: Any) -> None:
        self._stack.close()

    def grader(self) -> Grader:
        with self._lock:
            if self._grader is None and self._refusal is None:
                try:
                    self._grader = self._start()
                except Error as error:
                    self._refusal = str(error)
                    self._stack.close()
            if self._grader is None:
                raise InputError(self._refusal)
            return self._grader

    def _start(self) -> Grader:
        if self._versions != versions():
            raise InputError(f"It has {versions()}, and needs {self._versions}.")
        root = Path(self._stack.enter_context(tempfile.TemporaryDirectory(dir=self._scratch)))
        for name, data in self._files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        # Dask decides how many files a worker judges at once.
        sandbox = Sandbox(Cache(), cores=self._threads, confine=not self._allow_weak_sandbox)
        engine = self._stack.enter_context(Engine(sandbox))
        if not self._allow_weak_sandbox:
            sandbox.require_confinement("Grading")
        written = ProblemSet(root, sandbox.cache).all()
        problems = [each.under(self._rules[each.spec.id]) for each in written]
        return self._stack.enter_context(Grader(engine, problems, self._options))


def judge_on_cluster(
    jobs: Jobs,
    problems: Sequence[Problem],
    options: GradingOptions,
    allow_weak_sandbox: bool,
    address: str,
) -> Finished:
    if not jobs:
        return
    with _connected(address) as client:
        plugin = GraderPlugin(problems, options, allow_weak_sandbox)
        try:
            _require_fit_workers(client, plugin)
            keys = {
                client.submit(_judge, plugin.name, *job, key=f"{plugin.name}-{key}"): key
                for key, job in jobs.items()
            }
            yield from _results(client, keys)
        finally:
            # A client that has lost its scheduler would wait for it here.
            if client.status == "running":
                with contextlib.suppress(Exception):
                    client.unregister_worker_plugin(plugin.name)


def _results(client: Any, keys: dict[Any, str]) -> Iterator[tuple[str, Judged]]:
    """As they come. Dask itself would wait for ever on a cluster that has lost every worker."""
    done: queue.SimpleQueue[Any] = queue.SimpleQueue()
    for future in keys:
        future.add_done_callback(done.put)
    while keys:
        try:
            future = done.get(timeout=QUIET_SECONDS)
        except queue.Empty:
            if _has_workers(client):
                continue
            break
        if (judged := _result_of(client, future)) is None:
            break
        yield keys.pop(future), judged
    yield from ((key, _fault("it has no workers left")) for key in keys.values())


def _has_workers(client: Any) -> bool:
    try:
        client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
    except Exception:
        return False
    return True


def _connected(address: str) -> Any:
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {address} ({error}). Start one.") from None
    if not _has_workers(client):
        client.close()
        raise InputError(f"The scheduler at {address} has no workers. Start some.")
    return client


def _require_fit_workers(client: Any, plugin: GraderPlugin) -> None:
    advice = f"Every worker needs {versions()}."
    try:
        client.register_plugin(plugin)
        refusals = client.run(_refusal, plugin.name)
    except Exception as error:
        raise InputError(f"A worker cannot load the judge ({error!r}). {advice}") from None
    for worker, refusal in refusals.items():
        if refusal:
            raise InputError(f"The worker at {worker} cannot grade. {refusal}")


def _refusal(name: str, dask_worker: Any) -> str | None:
    try:
        dask_worker.plugins[name].grader()
    except Error as error:
        return str(error)
    return None


def _judge(name: str, problem: str, submission: Submission, graded: Judged | None) -> bytes:
    plugins: Any = distributed.get_worker().plugins
    return msgspec.json.encode(plugins[name].grader().judge(problem, submission, graded))


def _result_of(client: Any, future: Any) -> Judged | None:
    """A result stays on its worker until it is fetched. None if it went with the last one."""
    patience: float = QUIET_SECONDS
    while True:
        try:
            return msgspec.json.decode(future.result(timeout=patience), type=Judged)
        except Error as error:
            return _fault(f"a worker that joined late cannot grade. {str(error).rstrip('.')}")
        except CancelledError:
            return _fault("its scheduler was lost, or gave up the work")
        except Exception as error:
            # The work itself may have raised a TimeoutError.
            if not isinstance(error, TimeoutError) or future.status == "error":
                return _fault(ascii(error))
        if not _has_workers(client):
            return None
        # Each try starts the transfer afresh, so a slow one needs longer.
        patience += QUIET_SECONDS


def _fault(cause: str) -> Judged:
    return Judged(verdict=Verdict.JUDGE_ERROR, message=f"The cluster failed: {cause}.")
