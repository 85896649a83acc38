"""A supervisor serves one submission: it forks a child for each job, and watches it."""

import abc
import fcntl
import os
import select
import signal
import time
from typing import NoReturn

from judge.sandbox.inside import protocol
from judge.sandbox.inside.child import Child
from judge.sandbox.inside.late_imports import LateImports
from judge.sandbox.inside.watchdog import PIPE_READ_BYTES, Watchdog

REPLY_FD = 3
EXIT_POLL_MS = 1
REPLY_GATHERING_SECONDS = 0.005
STACK_DUMP_WAIT_MS, STACK_DUMP_QUIET_MS = 250, 10


class Supervisor(abc.ABC):
    def __init__(self, channel: int, child: Child) -> None:
        self._child = child
        # The pipes outlast each child, which saves setting them up: a child cannot pass them on.
        self._replies = _pipe_to(REPLY_FD)
        self._prints = _pipe_to(1, 2)
        # A child closes this one before a submission runs, so no fault can be forged.
        self._faults, self._fault_writer = os.pipe()
        self._channel = channel
        self._events = select.poll()
        for fd in (channel, self._replies, self._prints, self._faults):
            self._events.register(fd, select.POLLIN)
        self._late_imports = LateImports(child.ask_for_module)
        self._shares_a_child = False

    def serve(self) -> None:
        with open(self._channel, "rb", closefd=False) as requests:
            while header := requests.read(protocol.LENGTH.size):
                (size,) = protocol.LENGTH.unpack(header)
                job = protocol.decode_job(requests.read(size))
                try:
                    run = self.run(job)
                except OSError as error:
                    run = protocol.RawOutcome(
                        protocol.STOP_FAULT, 0, 0, 0, 0, 0, 0, str(error).encode(), b""
                    )
                sizes = protocol.RUN_HEADER.pack(*run[:-2], len(run.replies), len(run.prints))
                answer = memoryview(sizes + run.replies + run.prints)
                while answer:
                    answer = answer[os.write(self._channel, answer) :]

    def run(self, job: protocol.Job) -> protocol.RawOutcome:
        self._prepare(job)
        watchdog = Watchdog(job.kill_seconds, time.monotonic(), job.kept_reply_bytes)
        self._shares_a_child = isinstance(job.work, protocol.AnalysisJob) or (
            isinstance(job.work, protocol.CallJob) and len(job.work.cases) > 1
        )
        pid = os.fork()
        if pid == 0:
            self._become_child(job)
        try:
            self._supervise(pid, watchdog)
        finally:
            self._kill(pid)
            _, status, usage = os.wait4(pid, 0)
        while self._collect(self._events.poll(0), watchdog):
            pass
        return watchdog.result(
            os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss
        )

    @abc.abstractmethod
    def _prepare(self, job: protocol.Job) -> None:
        """Before the fork: load what the job needs, and work out its limits."""

    @abc.abstractmethod
    def _become_child(self, job: protocol.Job) -> NoReturn: ...

    @abc.abstractmethod
    def _supervise(self, pid: int, watchdog: Watchdog) -> None:
        """Return when the child has ended or must be stopped."""

    def _kill(self, pid: int) -> None:
        os.kill(pid, signal.SIGKILL)

    def _collect(self, events: list[tuple[int, int]], watchdog: Watchdog) -> int:
        """Read the pipes that are ready, and say how many were."""
        read = 0
        for fd, _ in events:
            if fd == self._replies:
                watchdog.add_reply(os.read(fd, PIPE_READ_BYTES))
            elif fd == self._prints:
                watchdog.add_prints(os.read(fd, PIPE_READ_BYTES))
            elif fd == self._faults:
                watchdog.fail(os.read(fd, PIPE_READ_BYTES))
            elif fd == self._channel:
                # The judge sends nothing during a job: it has hung up, or died.
                raise SystemExit
            else:
                continue
            read += 1
        return read

    def _ask_where_it_is(self, pid: int, watchdog: Watchdog) -> None:
        """The child's fault handler answers with its stack, even from inside a builtin."""
        os.kill(pid, signal.SIGUSR1)
        dump = select.poll()
        dump.register(self._replies, select.POLLIN)
        deadline = time.monotonic() + STACK_DUMP_WAIT_MS / 1000
        wait_ms = STACK_DUMP_WAIT_MS
        while time.monotonic() < deadline and dump.poll(wait_ms):
            watchdog.add_reply(os.read(self._replies, PIPE_READ_BYTES))
            wait_ms = STACK_DUMP_QUIET_MS


def _pipe_to(*targets: int) -> int:
    """Make a pipe whose writing end has these numbers, and return its reading end."""
    ends = os.pipe()
    reader, writer = (fcntl.fcntl(end, fcntl.F_DUPFD, REPLY_FD + 1) for end in ends)
    for end in ends:
        os.close(end)
    for target in targets:
        os.dup2(writer, target)
    os.close(writer)
    return reader
