"""The judge's side of `inside/spawned.py`: it hands over jobs, and supervises each."""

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

from judge.launch import bare_environment, start_helper
from judge.sandbox.backend import Cancelled, inside_command
from judge.sandbox.inside import protocol
from judge.sandbox.inside.usage import POLL_SECONDS, Usage
from judge.sandbox.inside.watchdog import PIPE_READ_BYTES, Watchdog

MARK_BYTES, LAST_WORDS_BYTES = 16, 2000
STACK_DUMP_SECONDS, LAST_OUTPUT_SECONDS = 0.25, 5
# A solution's finalisers may keep its interpreter from becoming idle.
RESTORING_SECONDS = 2
# Memory that a job leaves with the allocator counts against the next, so there must be little.
MOST_GROWTH_BYTES = 32 << 20
# Windows tells of a crash by an exit status from here on.
LEAST_CRASH_STATUS = 0xC0000000


class NotReady(Exception):
    """The job has not begun. Its text is the interpreter's last words."""


class Interpreter:
    def __init__(self, cpu_correction: float) -> None:
        mark = os.urandom(MARK_BYTES)
        # It is not waited for: it loads while the judge does something else.
        self._process = process = start_helper(
            inside_command("spawned", mark.hex()),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            env=bare_environment(),
            cwd=os.path.abspath(os.sep),
        )
        assert process.stdin and process.stdout and process.stderr
        self._requests = process.stdin
        self._prints, self._replies = _Pipe(process.stdout, mark), _Pipe(process.stderr, mark)
        self._cpu_correction, self._bytes_at_first = cpu_correction, 0
        self._cancelled = False
        self.can_go_on = True

    def run(self, job: protocol.Job) -> protocol.RawOutcome:
        self.can_go_on = False
        self._await_mark(RESTORING_SECONDS if self._bytes_at_first else None)
        self._send(protocol.encode_job(job))
        self._await_mark()
        try:
            usage = Usage(self._process.pid, self._cpu_correction)
            usage.restart()
            usage.measure()
        except psutil.Error:
            raise NotReady from None
        self._bytes_at_first = self._bytes_at_first or usage.peak_bytes
        run = self._supervise(job, usage)
        if self._cancelled:
            raise Cancelled
        return run

    def cancel(self) -> None:
        self._cancelled = True
        self._kill()

    def close(self) -> None:
        self._kill()
        self._process.wait()
        self._requests.close()

    def _supervise(self, job: protocol.Job, usage: Usage) -> protocol.RawOutcome:
        watchdog = Watchdog(job.kill_seconds, time.monotonic(), job.kept_reply_bytes)
        self._prints.listener, self._replies.listener = watchdog.add_prints, watchdog.add_reply
        self._send(_framed(protocol.GO))
        most_bytes = self._bytes_at_first + (job.memory_mib << 20)
        # A solution may close its pipes and go on, so only a mark or an exit ends the job.
        while not (watchdog.stop or self._has_finished() or self._process.poll() is not None):
            with contextlib.suppress(psutil.Error):
                usage.report_to(watchdog, most_bytes)
        with contextlib.suppress(psutil.Error):
            usage.report_to(watchdog, most_bytes)
        if self._replies.has_mark and not watchdog.stop and self._prints.wait(LAST_OUTPUT_SECONDS):
            self._prints.take_mark()
            self._replies.take_mark()
            status = protocol.FINISHED_STATUS
            self.can_go_on = usage.peak_bytes - self._bytes_at_first < MOST_GROWTH_BYTES
            self._send(_framed(protocol.GO))
        else:
            status = self._end(watchdog)
        return watchdog.result(status, usage.cpu_seconds, usage.peak_bytes >> 10)

    def _has_finished(self) -> bool:
        if self._replies.wait(POLL_SECONDS):
            return True
        if self._replies.is_closed:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(POLL_SECONDS)
        return False

    def _end(self, watchdog: Watchdog) -> int:
        if watchdog.stop in protocol.STOPS_WITH_A_STACK:
            self._send(_framed(protocol.WHERE))
            self._replies.wait(STACK_DUMP_SECONDS)
        self._kill()
        status = self._process.wait()
        for pipe in self._prints, self._replies:
            pipe.wait(LAST_OUTPUT_SECONDS)
        return -signal.SIGSEGV if status >= LEAST_CRASH_STATUS else status

    def _await_mark(self, seconds: float | None = None) -> None:
        for pipe in self._replies, self._prints:
            if not pipe.wait(seconds):
                raise Cancelled if self._cancelled else NotReady(self._replies.last_words())
            pipe.take_mark()

    def _send(self, data: bytes) -> None:
        """An interpreter that has died shows as such later."""
        left = memoryview(data)
        with contextlib.suppress(OSError, ValueError):
            while left:
                left = left[self._requests.write(left) :]

    def _kill(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)


class _Pipe:
    """Read by a thread of its own, since Windows cannot poll a pipe."""

    def __init__(self, pipe: IO[bytes], mark: bytes) -> None:
        # It is told what comes, up to the next mark.
        self.listener: Callable[[bytes], None] | None = None
        self.is_closed = False
        self._mark, self._marks, self._unheard = mark, 0, b""
        self._changed = threading.Condition()
        threading.Thread(target=self._read, args=(pipe,), daemon=True).start()

    @property
    def has_mark(self) -> bool:
        return self._marks > 0

    def wait(self, seconds: float | None) -> bool:
        """Whether a mark has come, before the pipe closed or the time ran out."""
        with self._changed:
            self._changed.wait_for(lambda: self._marks or self.is_closed, seconds)
            return self.has_mark

    def take_mark(self) -> None:
        with self._changed:
            self._marks -= 1

    def last_words(self) -> str:
        return self._unheard.decode(errors="replace").strip().rpartition("\n")[2]

    def _read(self, pipe: IO[bytes]) -> None:
        held = b""
        with contextlib.suppress(OSError, ValueError), pipe:
            while data := pipe.read(PIPE_READ_BYTES):
                *ended, rest = (held + data).split(self._mark)
                for part in ended:
                    self._pass_on(part)
                    with self._changed:
                        self.listener, self._marks = None, self._marks + 1
                        self._changed.notify_all()
                # A mark may come in two reads.
                self._pass_on(rest[:-MARK_BYTES])
                held = rest[-MARK_BYTES:]
        self._pass_on(held)
        with self._changed:
            self.is_closed = True
            self._changed.notify_all()

    def _pass_on(self, data: bytes) -> None:
        if self.listener:
            self.listener(data)
        else:
            self._unheard = (self._unheard + data)[-LAST_WORDS_BYTES:]


def _framed(message: bytes) -> bytes:
    return protocol.LENGTH.pack(len(message)) + message
