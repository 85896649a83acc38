"""The supervisor of the fork back end, whose children are confined by the Linux kernel."""

import os
import resource
import select
import sys
import time
from typing import NoReturn

from judge.sandbox.inside import protocol
from judge.sandbox.inside.child import Child
from judge.sandbox.inside.identity import become
from judge.sandbox.inside.kernel import Kernel
from judge.sandbox.inside.supervisor import (
    EXIT_POLL_MS,
    REPLY_FD,
    REPLY_GATHERING_SECONDS,
    Supervisor,
)
from judge.sandbox.inside.watchdog import TICK_SECONDS, Watchdog


class ConfiningSupervisor(Supervisor):
    def __init__(self, channel: int, kernel: Kernel, child: Child) -> None:
        super().__init__(channel, child)
        self._kernel, self._pid = kernel, os.getpid()
        self._last_fd = max(map(int, os.listdir("/proc/self/fd")))
        self._base_bytes = self._memory = _address_space()
        _, self._hard_limit = resource.getrlimit(resource.RLIMIT_AS)

    def _prepare(self, job: protocol.Job) -> None:
        if self._late_imports.load_for(job):
            self._base_bytes = _address_space()
        self._memory = self._memory_limit(job)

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

    def _become_child(self, job: protocol.Job) -> NoReturn:
        try:
            try:
                kernel = self._kernel
                # First, since changing user clears the parent-death signal.
                if job.user:
                    become(job.user)
                kernel.die_with_parent(self._pid)
                resource.setrlimit(resource.RLIMIT_AS, (self._memory, self._memory))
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


def _cpu_and_sleep(pid: int) -> tuple[float, bool]:
    with open(f"/proc/{pid}/stat", "rb") as file:
        fields = file.read().rpartition(b")")[2].split()
    state, user_ticks, system_ticks = fields[0], int(fields[11]), int(fields[12])
    return (user_ticks + system_ticks) / os.sysconf("SC_CLK_TCK"), state == b"S"


def _address_space() -> int:
    with open("/proc/self/statm", "rb") as file:
        return int(file.read().split()[0]) * resource.getpagesize()
