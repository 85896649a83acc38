"""Samples of the line that is running. The guest has no signals, so some lines are timed."""

import os
import sys
import time
from types import FrameType
from typing import Any

from judge.sandbox.inside.protocol import SOLUTION_FILE

# The clock is too slow to read for each. A prime, so that a short loop has every line timed.
LINES_APART = 37
# As the fault handler would write it.
SAMPLE = b'most recent call first\n  File "%b", line %d in sample\n'


def start_sampling(reply_fd: int, sample_seconds: float) -> None:
    countdown, line, started, owed = LINES_APART, 0, 0, 0.0
    # The quickest line shows what the timing itself costs.
    overhead = sys.maxsize

    def trace(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal countdown, line, started, owed, overhead
        if frame.f_code.co_filename != SOLUTION_FILE:
            return None
        if line:
            spent = time.thread_time_ns() - started
            overhead = min(overhead, spent)
            samples, owed = divmod(owed + LINES_APART * (spent - overhead) / 1e9, sample_seconds)
            if samples:
                os.write(reply_fd, SAMPLE % (SOLUTION_FILE.encode(), line) * int(samples))
            line = 0
        countdown -= 1
        if countdown <= 0 and event == "line":
            countdown, line, started = LINES_APART, frame.f_lineno, time.thread_time_ns()
        return trace

    sys.settrace(trace)
