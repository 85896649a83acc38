"""A child's CPU time, sleep and memory, measured from outside on any system."""

import sys
import time

import psutil

from judge.sandbox.inside import protocol
from judge.sandbox.inside.watchdog import Watchdog

POLL_SECONDS = 0.004
# Under Rosetta, psutil counts in the wrong units, and gives about a 42nd of the true time.
LEAST_CORRECTION = 10
# Far longer than a tick of Windows' CPU clock, or a wait for a core on a busy machine.
STALL_SECONDS, STALLED_SHARE = 0.25, 0.02


def cpu_correction() -> float:
    """The factor for psutil's CPU times, found by asking it about this process."""
    reported = _cpu_seconds(psutil.Process())
    factor = time.process_time() / reported if reported else 1.0
    return factor if factor > LEAST_CORRECTION else 1.0


class Usage:
    """Its methods raise psutil.NoSuchProcess once the process has gone."""

    def __init__(self, pid: int, correction: float) -> None:
        self._process, self._correction = psutil.Process(pid), correction
        self._cpu_before = self.cpu_seconds = 0.0
        self.peak_bytes = 0
        self._stall = Stall(time.monotonic())

    def restart(self) -> None:
        """What the process has done so far is not this job's cost."""
        self._cpu_before = _cpu_seconds(self._process)
        self.cpu_seconds, self.peak_bytes = 0.0, 0
        self._stall = Stall(time.monotonic())

    def measure(self) -> None:
        used = (_cpu_seconds(self._process) - self._cpu_before) * self._correction
        self.cpu_seconds = max(self.cpu_seconds, used)
        memory = self._process.memory_info()
        self.peak_bytes = max(self.peak_bytes, getattr(memory, "peak_wset", memory.rss))

    def report_to(self, watchdog: Watchdog, most_bytes: int) -> None:
        self.measure()
        if self.peak_bytes > most_bytes:
            watchdog.halt(protocol.STOP_MEMORY)
        if (now := time.monotonic()) >= watchdog.next_sample:
            watchdog.sample(now, self.cpu_seconds, self._is_asleep(now))

    def has_ended(self) -> bool:
        return self._process.status() == psutil.STATUS_ZOMBIE

    def _is_asleep(self, now: float) -> bool:
        if sys.platform != "linux":
            return self._stall.is_stalled(now, self.cpu_seconds)
        threads = (psutil.Process(each.id) for each in self._process.threads())
        return all(each.status() == psutil.STATUS_SLEEPING for each in threads)


class Stall:
    """Where a thread's state is not to be had, sleep shows as a long spell with next to no CPU."""

    def __init__(self, now: float) -> None:
        self._since, self._cpu_then, self._was_stalled = now, 0.0, False

    def is_stalled(self, now: float, cpu_seconds: float) -> bool:
        spell = now - self._since
        is_busy = cpu_seconds - self._cpu_then > STALLED_SHARE * max(spell, STALL_SECONDS)
        if is_busy or spell >= STALL_SECONDS:
            self._since, self._cpu_then, self._was_stalled = now, cpu_seconds, not is_busy
        return self._was_stalled


def _cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system
