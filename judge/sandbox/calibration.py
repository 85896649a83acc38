"""How slow this machine is, beside the one on which time limits were set."""

import os
import sys
import time
from collections.abc import Callable

import msgspec

from judge.errors import JudgeError
from judge.sandbox.backend import Slot
from judge.sandbox.program import Entry, Limits, Program, compile_source
from judge.sandbox.replies import Returned
from judge.storage.cache import Cache

WORKLOAD = """
def work():
    seen, queue = {(0, 0)}, deque([(0, 0)])
    while len(seen) < 12_000:
        x, y = queue.popleft()
        for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if cell not in seen:
                seen.add(cell)
                queue.append(cell)
    return len({str(x) + "," + str(y) for x, y in seen})
"""
ROUNDS, ROUNDS_IN_DOUBT = 5, 45
# On the machine in docs/performance.md, which takes 11 to 28 ms as its host's load varies.
REFERENCE_SECONDS = 0.017
# A machine up to this much slower cannot be told from it, and keeps the stated limits.
NOISE_FACTOR = 1.65
# A short reading in this range may be a slow machine's best moment.
DOUBTFUL_SLOWNESS = 1.3, 2.0
# Past the noise, the scale climbs this steeply until it has caught up with the slowness.
CATCH_UP_SLOPE = 2.0
# Enough for an emulated processor, while an endless loop still ends.
GREATEST_SCALE = 30.0
VALID_SECONDS = 6 * 3600


def time_scale(slot: Slot, cache: Cache) -> float:
    """The factor for time limits. It is kept for some hours, so that limits do not flicker."""
    host = os.environ.get("COMPUTERNAME") if sys.platform == "win32" else os.uname().nodename
    key = f"calibration {host} {sys.version} {REFERENCE_SECONDS} {WORKLOAD}"
    if stored := cache.load(key, lambda data: msgspec.json.decode(data, type=tuple[float, float])):
        measured_at, scale = stored
        if 0 <= time.time() - measured_at < VALID_SECONDS:
            return scale
    scale = scale_for(typical_seconds(lambda rounds: measure(slot, rounds)))
    cache.put(key, msgspec.json.encode((time.time(), scale)))
    return scale


def slowness_now(slot: Slot, scale: float) -> float:
    """What a scale leaves out: it ignores noise, never falls below 1, and is kept for hours."""
    slowness = measure(slot, ROUNDS_IN_DOUBT) / REFERENCE_SECONDS / scale
    return min(max(slowness, 1 / NOISE_FACTOR), NOISE_FACTOR)


def scale_for(seconds: float) -> float:
    slowness = seconds / REFERENCE_SECONDS
    catching_up = 1 + CATCH_UP_SLOPE * (slowness - NOISE_FACTOR)
    return round(max(1.0, min(catching_up, slowness, GREATEST_SCALE)), 2)


def typical_seconds(mean_of: Callable[[int], float]) -> float:
    """For one round. A shared host's speed changes from second to second."""
    seconds, (least, most) = mean_of(ROUNDS), DOUBTFUL_SLOWNESS
    return mean_of(ROUNDS_IN_DOUBT) if least < seconds / REFERENCE_SECONDS < most else seconds


def measure(slot: Slot, rounds: int) -> float:
    """The mean, since a long case meets the slow moments too, and some clocks are coarse."""
    program = compile_source(slot, WORKLOAD, Entry(("work",)), policy=True)
    if isinstance(program, Program):
        outcome = program.call(slot, [b"[]"] * rounds, Limits(30, 256))
        times = [each.nanoseconds / 1e9 for each in outcome.replies if isinstance(each, Returned)]
        if len(times) == rounds:
            return sum(times) / rounds
    raise JudgeError("The sandbox could not run the judge's own test program. Run `judge doctor`.")
