"""The portable back end: a fresh interpreter for each child, with no kernel layer."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import IO

import psutil

from judge.errors import JudgeError
from judge.launch import bare_environment
from judge.sandbox.backend import Cancelled, User, inside_command
from judge.sandbox.inside import protocol
from judge.sandbox.inside.watchdog import PIPE_READ_BYTES, Watchdog

POLL_SECONDS = 0.004
STACK_DUMP_SECONDS = 0.1
STOPS_WITH_A_STACK = (protocol.STOP_CPU, protocol.STOP_IDLE, protocol.STOP_MEMORY)
READER_WAIT_SECONDS = 5


class PortableBackend:
    name = "portable"
    kernel_features: tuple[str, ...] = ()

    def __init__(self, user: User = None) -> None:
        self._user = user
        self._closed = threading.Event()

    def open_slot(self) -> "PortableSlot":
        return PortableSlot(self._user, self._closed)

    def close(self) -> None:
        self._closed.set()


class PortableSlot:
    def __init__(self, user: User, backend_closed: threading.Event) -> None:
        self._user, self._backend_closed = user, backend_closed
        self._cancelled = threading.Event()

    def exchange(self, job: protocol.Job) -> protocol.RawOutcome:
        with subprocess.Popen(
            inside_command("spawned"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            env=bare_environment(),
            cwd=os.path.abspath(os.sep),
            start_new_session=True,
        ) as process:
            try:
                return _Supervisor(
                    process, job._replace(user=self._user), self._wait_for_cancel
                ).run()
            finally:
                _kill(process)

    def _wait_for_cancel(self) -> bool:
        return self._cancelled.wait(POLL_SECONDS) or self._backend_closed.is_set()

    def cancel(self) -> None:
        self._cancelled.set()

    def close(self) -> None:
        self.cancel()


class _Supervisor:
    def __init__(
        self, process: "subprocess.Popen[bytes]", job: protocol.Job, cancelled: Callable[[], bool]
    ) -> None:
        assert process.stdin and process.stdout and process.stderr
        self._process, self._job, self._cancelled = process, job, cancelled
        self._requests, self._prints, self._replies = process.stdin, process.stdout, process.stderr
        self._send(protocol.encode_job(job))
        if (greeting := self._replies.readline()) != protocol.READY:
            output = (greeting + self._replies.read()).decode(errors="replace").strip()
            cause = output.rpartition("\n")[2] or "no cause was given"
            raise JudgeError(f"A sandbox child did not start ({cause}). Run `judge doctor`.")
        self._meter = psutil.Process(process.pid)
        # Start-up is not the solution's cost.
        self._cpu_before = self._cpu = self._cpu_at_sample = sum(self._meter.cpu_times()[:2])
        self._memory_before = self._peak = self._meter.memory_info().rss
        self._watchdog = Watchdog(job.kill_seconds, time.monotonic(), job.kept_reply_bytes)

    def run(self) -> protocol.RawOutcome:
        watchdog = self._watchdog
        readers = [
            _start_reading(self._prints, watchdog.add_prints),
            _start_reading(self._replies, watchdog.add_reply),
        ]
        self._send(b"!")
        while self._measure() and not watchdog.stop:
            if self._cancelled():
                raise Cancelled
        if watchdog.stop in STOPS_WITH_A_STACK and sys.platform != "win32":
            self._process.send_signal(signal.SIGUSR1)
            time.sleep(STACK_DUMP_SECONDS)
        _kill(self._process)
        status = self._process.wait()
        for reader in readers:
            reader.join(READER_WAIT_SECONDS)
        return watchdog.result(status, self._cpu - self._cpu_before, self._peak >> 10)

    def _send(self, data: bytes) -> None:
        """A child that has died shows as such later."""
        left = memoryview(data)
        with contextlib.suppress(OSError):
            while left:
                left = left[self._requests.write(left) :]

    def _measure(self) -> bool:
        """Take a sample, and say whether the child is still running."""
        try:
            cpu = sum(self._meter.cpu_times()[:2])
            self._cpu = max(cpu, self._cpu)
            self._peak = max(self._peak, self._meter.memory_info().rss)
            now = time.monotonic()
            if now >= self._watchdog.next_sample:
                self._watchdog.sample(now, cpu - self._cpu_before, self._is_asleep())
        except psutil.Error:
            pass  # It has just ended.
        if self._peak - self._memory_before > self._job.memory_mib << 20:
            self._watchdog.halt(protocol.STOP_MEMORY)
        return self._process.poll() is None

    def _is_asleep(self) -> bool:
        threads = self._meter.threads() if sys.platform == "linux" else []
        if threads:
            states = (psutil.Process(thread.id).status() for thread in threads)
            return all(state == psutil.STATUS_SLEEPING for state in states)
        # Elsewhere a thread's state is not to be had, but one that is awake uses some CPU.
        stalled, self._cpu_at_sample = self._cpu == self._cpu_at_sample, self._cpu
        return stalled


def _start_reading(pipe: IO[bytes], add: Callable[[bytes], None]) -> threading.Thread:
    def read() -> None:
        with contextlib.suppress(OSError, ValueError):
            while data := pipe.read(PIPE_READ_BYTES):
                add(data)

    thread = threading.Thread(target=read, daemon=True)
    thread.start()
    return thread


def _kill(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
