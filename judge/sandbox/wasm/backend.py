"""The judge's side of the WebAssembly back end: a pool of runtimes, and a clock behind the fuel."""

import contextlib
import math
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from judge.errors import JudgeError
from judge.launch import bare_environment, own_search_path, python_command, start_helper
from judge.sandbox.backend import Cancelled, User
from judge.sandbox.cancellation import Cancellation
from judge.sandbox.inside import protocol
from judge.sandbox.wasm.steps import READY, STEPS

# A job is given up after this long by the clock, plus this many times its limit.
PATIENCE_SECONDS, PATIENCE_FACTOR = 60.0, 50
TICK_SECONDS = 0.5
OVERDUE = (
    "The WebAssembly sandbox took far longer than this run's fuel accounts for, so there is no "
    "verdict. Try again when the machine is quieter. If it happens again, review the file yourself."
)
# wasmtime asks `platform` for the processor, which on Windows may read these.
PROCESSOR_VARIABLES = ("PROCESSOR_ARCHITECTURE", "PROCESSOR_ARCHITEW6432")


class Runtime:
    """The judge's side of that process."""

    def __init__(self, path: Path, user: User) -> None:
        command = python_command("judge.sandbox.wasm.runtime", own_search_path(), str(path))
        processor = {name: os.environ[name] for name in PROCESSOR_VARIABLES if name in os.environ}
        self._process = start_helper(
            [*command, *map(str, user or ())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=bare_environment() | processor,
            cwd=os.path.abspath(os.sep),
        )
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._jobs, self._answers = self._process.stdin, self._process.stdout
        self._errors = self._process.stderr
        self.deadline = math.inf
        self.may_have_built = False

    def wait_until_ready(self, progress: Callable[[str], None]) -> str:
        """Gives the name of the compiled guest. Raises ConnectionError if it has died."""
        while (line := self._answers.readline().decode(errors="replace").strip()) in STEPS:
            self.may_have_built = True
            progress(line)
        if not line.startswith(READY):
            raise ConnectionError
        return line.removeprefix(READY)

    def exchange(self, job: protocol.Job) -> protocol.RawOutcome:
        self.deadline = time.monotonic() + PATIENCE_SECONDS + PATIENCE_FACTOR * job.kill_seconds
        self._jobs.write(protocol.encode_job(job))
        self._jobs.flush()
        *numbers, replies, prints = protocol.RUN_HEADER.unpack(self._read(protocol.RUN_HEADER.size))
        run = protocol.RawOutcome._make((*numbers, self._read(replies), self._read(prints)))
        self.deadline = math.inf
        return run

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> str:
        """Gives its last words."""
        self.kill()
        status = self._process.wait()
        words = self._errors.read().decode(errors="replace").strip().rpartition("\n")[2]
        for pipe in self._jobs, self._answers, self._errors:
            with contextlib.suppress(OSError):
                pipe.close()
        return words or f"it ended with status {status}"

    def _read(self, size: int) -> bytes:
        data = self._answers.read(size)
        if len(data) < size:
            raise ConnectionError
        return data


class WasmBackend:
    """Nothing outlives an instance, so any submission may use any runtime."""

    name = "wasm"
    kernel_features: tuple[str, ...] = ()

    def __init__(self, folder: Path, user: User, progress: Callable[[str], None]) -> None:
        self._folder, self._user, self._progress = folder, user, progress
        self._lock, self._first_start = threading.Lock(), threading.Lock()
        self._idle: list[Runtime] = []
        self._busy: set[Runtime] = set()
        self._guest: Path | None = None
        self._failure: str | None = None
        self._closed = threading.Event()
        self._scratch = contextlib.ExitStack()
        threading.Thread(target=self._watch, daemon=True).start()

    def open_slot(self) -> "WasmSlot":
        return WasmSlot(self)

    def exchange(self, job: protocol.Job, cancellation: Cancellation) -> protocol.RawOutcome:
        """A job changes nothing outside its instance, so one that was lost can be sent again."""
        with contextlib.suppress(_Lost):
            return self._exchange(job, self._take(cancellation), cancellation)
        try:
            return self._exchange(job, self._start(cancellation), cancellation)
        except _Lost as cause:
            message = f"The WebAssembly sandbox stopped twice ({cause}). Run `judge doctor`."
            raise JudgeError(message) from None

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            for runtime in self._busy:
                runtime.kill()
            while self._idle:
                self._idle.pop().close()
        self._scratch.close()

    def _exchange(
        self, job: protocol.Job, runtime: Runtime, cancellation: Cancellation
    ) -> protocol.RawOutcome:
        with self._using(runtime, cancellation):
            run = runtime.exchange(job)
        with self._lock:
            # A build leaves much memory behind it.
            if self._closed.is_set() or cancellation.is_cancelled or runtime.may_have_built:
                runtime.close()
            else:
                self._idle.append(runtime)
        return run

    def _take(self, cancellation: Cancellation) -> Runtime:
        with self._lock:
            if self._idle:
                return self._idle.pop()
        with self._first_start:
            # It may build the guest. If that fails, it is not tried again for each student.
            if not self._guest and not self._failure:
                folder = self._usable_folder()
                try:
                    runtime, name = self._started(folder, cancellation)
                except _Lost as cause:
                    self._failure = (
                        f"The WebAssembly sandbox did not start ({cause}). Check that the cache "
                        f"at {folder} has 200 MB free, and that wasmtime runs on this machine. "
                        "Without it, `grade` and `--policy off` may need --allow-weak-sandbox."
                    )
                else:
                    self._guest = folder / name
                    return runtime
            if self._failure:
                raise JudgeError(self._failure)
        return self._start(cancellation)

    def _start(self, cancellation: Cancellation) -> Runtime:
        assert self._guest
        # The cache may be cleared at any time.
        is_there = self._guest.exists()
        return self._started(self._guest if is_there else self._usable_folder(), cancellation)[0]

    def _started(self, path: Path, cancellation: Cancellation) -> tuple[Runtime, str]:
        runtime = Runtime(path, self._user)
        with self._using(runtime, cancellation):
            return runtime, runtime.wait_until_ready(self._progress)

    def _usable_folder(self) -> Path:
        with contextlib.suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self._folder).close()
            return self._folder.absolute()
        # A cache that cannot be written only costs time.
        private = tempfile.TemporaryDirectory(prefix="judge-", ignore_cleanup_errors=True)
        return Path(self._scratch.enter_context(private))

    @contextlib.contextmanager
    def _using(self, runtime: Runtime, cancellation: Cancellation) -> Iterator[None]:
        """It can be killed meanwhile, and is closed unless the block succeeds."""
        try:
            with self._lock:
                if self._closed.is_set():
                    raise Cancelled
                self._busy.add(runtime)
            with cancellation.calling(runtime.kill):
                yield
        except BaseException as error:
            last_words = runtime.close()
            if not isinstance(error, OSError):
                raise
            if self._closed.is_set() or cancellation.is_cancelled:
                raise Cancelled from None
            if time.monotonic() > runtime.deadline:
                raise JudgeError(OVERDUE) from None
            raise _Lost(last_words) from None
        finally:
            with self._lock:
                self._busy.discard(runtime)

    def _watch(self) -> None:
        while not self._closed.wait(TICK_SECONDS):
            with self._lock:
                busy = list(self._busy)
            for runtime in busy:
                if time.monotonic() > runtime.deadline:
                    runtime.kill()


class WasmSlot:
    def __init__(self, backend: WasmBackend) -> None:
        self._backend, self._cancellation = backend, Cancellation()

    def exchange(self, job: protocol.Job) -> protocol.RawOutcome:
        if job.rules:
            # The guest can load no package, and is not to learn this machine's paths.
            job = job._replace(rules=tuple(protocol.Rules(*job.rules)._replace(search_path=())))
        return self._backend.exchange(job, self._cancellation)

    def cancel(self) -> None:
        self._cancellation.cancel()

    def close(self) -> None:
        """Its runtimes went back to the pool after each job."""


class _Lost(Exception):
    """A runtime died, with these last words."""
