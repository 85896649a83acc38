"""A supervisor serves one submission: it forks a confined child for each job, and watches it."""

import fcntl
import os
import resource
import select
import signal
import sys
import time
from typing import NoReturn

from judge.sandbox.inside import protocol
from judge.sandbox.inside.child import Child
from judge.sandbox.inside.identity import become
from judge.sandbox.inside.kernel import Kernel
from judge.sandbox.inside.late_imports import LateImports
from judge.sandbox.inside.watchdog import PIPE_READ_BYTES, TICK_SECONDS, Watchdog

REPLY_FD = 3
EXIT_POLL_MS = 1
REPLY_GATHERING_SECONDS = 0.005
STACK_DUMP_WAIT_MS, STACK_DUMP_QUIET_MS = 250, 10


class Supervisor:
    def __init__(self, channel: int, kernel: Kernel, child: Child) -> None:
        self._kernel, self._child = kernel, child
        self._pid = os.getpid()
        # The pipes outlast each child, which saves setting them up: a child cannot pass them on.
        self._replies = _pipe_to(REPLY_FD)
        self._prints = _pipe_to(1, 2)
        # A child closes this one before a submission runs, so no fault can be forged.
        self._faults, self._fault_writer = os.pipe()
        self._channel = channel
        self._last_fd = max(map(int, os.listdir("/proc/self/fd")))
        self._events = select.poll()
        for fd in (channel, self._replies, self._prints, self._faults):
            self._events.register(fd, select.POLLIN)
        self._late_imports = LateImports(child.ask_for_module)
        self._base_bytes = _address_space()
        self._shares_a_child = False
        _, self._hard_limit = resource.getrlimit(resource.RLIMIT_AS)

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
        if self._late_imports.load_for(job):
            self._base_bytes = _address_space()
        memory = self._memory_limit(job)
        watchdog = Watchdog(job.kill_seconds, time.monotonic(), job.kept_reply_bytes)
        self._shares_a_child = isinstance(job.work, protocol.AnalysisJob) or (
            isinstance(job.work, protocol.CallJob) and len(job.work.cases) > 1
        )
        pid = os.fork()
        if pid == 0:
            self._become_child(job, memory)
        try:
            self._supervise(pid, watchdog)
        finally:
            os.kill(pid, signal.SIGKILL)
            _, status, usage = os.wait4(pid, 0)
        while self._collect(self._events.poll(0), watchdog):
            pass
        return watchdog.result(
            os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss
        )

    def _memory_limit(self, job: protocol.Job) -> int:
        wanted = self._base_bytes + (job.memory_mib << 20)
        if self._hard_limit == resource.RLIM_INFINITY or wanted <= self._hard_limit:
            return wanted
        # Compiling makes do with what there is. A solution is owed its whole limit.
        if isinstance(job.work, protocol.CompileJob):
            return self._hard_limit
        raise OSError(
            f"The problem allows {job.memory_mib} MiB, which `ulimit -v` here does not leave. "
            f"Raise it to {(wanted >> 10) + 65536} or more"
        )

    def _become_child(self, job: protocol.Job, memory: int) -> NoReturn:
        try:
            try:
                kernel = self._kernel
                # First, since changing user clears the parent-death signal.
                if job.user:
                    become(job.user)
                kernel.die_with_parent(self._pid)
                resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
                kernel.enter_landlock()
                kernel.enter_seccomp()
            except BaseException as error:
                os.write(self._fault_writer, f"A sandbox layer did not start: {error}".encode())
                raise
            os.closerange(REPLY_FD + 1, self._last_fd + 1)
            sys.meta_path[-1] = self._late_imports
            self._child.perform(job)
        finally:
            os._exit(1)

    def _supervise(self, pid: int, watchdog: Watchdog) -> None:
        """Return when the child has ended or must be stopped."""
        exit_event = self._kernel.exit_event(pid)
        if exit_event < 0:
            self._watch(pid, exit_event, EXIT_POLL_MS, watchdog)
            return
        self._events.register(exit_event, select.POLLIN)
        try:
            self._watch(pid, exit_event, TICK_SECONDS * 1000, watchdog)
        finally:
            self._events.unregister(exit_event)
            os.close(exit_event)

    def _watch(self, pid: int, exit_event: int, wait_ms: float, watchdog: Watchdog) -> None:
        while not watchdog.stop:
            events = self._events.poll(wait_ms)
            if self._collect(events, watchdog) < len(events):
                return
            if exit_event < 0 and os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                return
            if self._shares_a_child and exit_event >= 0 and not watchdog.pipe_was_full:
                # Waking for each reply would cost more than a tiny case does.
                select.select([exit_event], [], [], REPLY_GATHERING_SECONDS)
            now = time.monotonic()
            if now >= watchdog.next_sample:
                watchdog.sample(now, *_cpu_and_sleep(pid))
        if watchdog.stop in (protocol.STOP_CPU, protocol.STOP_IDLE):
            self._ask_where_it_is(pid, watchdog)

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


def _cpu_and_sleep(pid: int) -> tuple[float, bool]:
    with open(f"/proc/{pid}/stat", "rb") as file:
        fields = file.read().rpartition(b")")[2].split()
    state, user_ticks, system_ticks = fields[0], int(fields[11]), int(fields[12])
    return (user_ticks + system_ticks) / os.sysconf("SC_CLK_TCK"), state == b"S"


def _address_space() -> int:
    with open("/proc/self/statm", "rb") as file:
        return int(file.read().split()[0]) * resource.getpagesize()
