"""The portable back end's supervisor, where the system can fork."""

import contextlib
import os
import select
import signal
import sys
import time
from typing import NoReturn

import psutil

from judge.sandbox.inside import protocol
from judge.sandbox.inside.backstops import limit_address_space, limit_cpu, set_backstops
from judge.sandbox.inside.child import Child
from judge.sandbox.inside.supervisor import EXIT_POLL_MS, Supervisor
from judge.sandbox.inside.usage import POLL_SECONDS, Usage
from judge.sandbox.inside.watchdog import Watchdog

MAX_RSS_PER_KIB = 1024 if sys.platform == "darwin" else 1


class PortableSupervisor(Supervisor):
    def __init__(self, channel: int, child: Child, lifeline: int, cpu_correction: float) -> None:
        super().__init__(channel, child)
        self._lifeline, self._cpu_correction = lifeline, cpu_correction
        self._events.register(lifeline, select.POLLIN)
        self._most_bytes = self._address_space = 0
        # Only the child holds the writing end, so the reading end wakes us when it exits.
        self._exit_event = self._exit_writer = -1

    def run(self, job: protocol.Job) -> protocol.RawOutcome:
        run = super().run(job)
        run = run._replace(peak_kib=run.peak_kib // MAX_RSS_PER_KIB)
        # A peak may have come and gone between two samples.
        if run.peak_kib << 10 > self._most_bytes and not run.stop:
            return run._replace(stop=protocol.STOP_MEMORY)
        return run

    def _prepare(self, job: protocol.Job) -> None:
        self._late_imports.load_for(job)
        own = psutil.Process().memory_info()
        self._most_bytes = own.rss + (job.memory_mib << 20)
        self._address_space = own.vms + (job.memory_mib << 20)
        self._exit_event, self._exit_writer = os.pipe()

    def _become_child(self, job: protocol.Job) -> NoReturn:
        try:
            try:
                os.setpgid(0, 0)
                set_backstops(job.user)
                limit_cpu(job.kill_seconds)
                limit_address_space(self._address_space)
            except BaseException as error:
                os.write(self._fault_writer, f"A sandbox child did not start: {error}".encode())
                raise
            ours = self._channel, self._lifeline, self._replies, self._prints, self._exit_event
            for descriptor in *ours, self._faults, self._fault_writer:
                os.close(descriptor)
            self._late_imports.stand_in_if_needed(job)
            self._child.perform(job)
        finally:
            os._exit(1)

    def _supervise(self, pid: int, watchdog: Watchdog) -> None:
        os.close(self._exit_writer)
        self._events.register(self._exit_event, select.POLLIN)
        try:
            with contextlib.suppress(psutil.NoSuchProcess):
                self._watch(Usage(pid, self._cpu_correction), watchdog)
        finally:
            with contextlib.suppress(KeyError):
                self._events.unregister(self._exit_event)
            os.close(self._exit_event)
        if watchdog.stop in protocol.STOPS_WITH_A_STACK:
            self._ask_where_it_is(pid, watchdog)

    def _watch(self, usage: Usage, watchdog: Watchdog) -> None:
        wait_ms, next_look, is_exiting = POLL_SECONDS * 1000, time.monotonic() + POLL_SECONDS, False
        while not watchdog.stop:
            events = self._events.poll(wait_ms)
            self._collect(events, watchdog)
            ready = dict(events)
            if self._lifeline in ready:
                raise SystemExit
            if self._exit_event in ready:
                # Or it has only closed the descriptor.
                self._events.unregister(self._exit_event)
                wait_ms, is_exiting = EXIT_POLL_MS, True
            is_due = time.monotonic() >= next_look
            if (is_exiting or is_due) and usage.has_ended():
                return
            if is_due:
                next_look = time.monotonic() + POLL_SECONDS
                # One that is on its way out cannot be measured.
                with contextlib.suppress(psutil.Error):
                    usage.report_to(watchdog, self._most_bytes)

    def _kill(self, pid: int) -> None:
        """With any processes that it started. macOS refuses if there are only zombies."""
        for kill in os.killpg, os.kill:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                kill(pid, signal.SIGKILL)
