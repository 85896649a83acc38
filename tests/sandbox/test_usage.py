"""Measuring a child where the system tells less than Linux does, or tells it wrongly."""

import os
import time
from types import SimpleNamespace

import psutil
import pytest

from judge.sandbox.inside.usage import Stall, Usage, cpu_correction

# Apple Silicon counts 24 million ticks a second, which psutil under Rosetta takes for nanoseconds.
ROSETTA = 1000 / 24


@pytest.mark.parametrize("undercount", [1, ROSETTA])
def test_cpu_time_is_right_even_where_psutil_undercounts_it(undercount, monkeypatch):
    true_times = psutil.Process.cpu_times

    def times(process):
        user, system, *_ = true_times(process)
        return SimpleNamespace(user=user / undercount, system=system / undercount)

    monkeypatch.setattr(psutil.Process, "cpu_times", times)
    usage = Usage(os.getpid(), cpu_correction())
    usage.measure()
    assert usage.cpu_seconds == pytest.approx(time.process_time(), rel=0.2)


def stalled_share(cpu_at):
    stall, moments = Stall(0), [step / 50 for step in range(1, 201)]
    return sum(stall.is_stalled(now, cpu_at(now)) for now in moments) / len(moments)


def test_a_wait_for_a_core_is_not_sleep():
    # A tenth of a core, by a clock that moves in Windows' ticks.
    assert stalled_share(lambda now: now / 10 // 0.0156 * 0.0156) == 0


@pytest.mark.parametrize("share", [0, 0.002], ids=["one long sleep", "many short ones"])
def test_sleep_shows_as_a_stall(share):
    assert stalled_share(lambda now: now * share) > 0.9
