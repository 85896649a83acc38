"""What the judge, the worker and a child agree on."""

import struct
from typing import NamedTuple

from judge.calling.tuples import Shape

SOLUTION_FILE = "<solution>"
# Not 0, so that a solution which merely exits is never taken to have finished.
FINISHED_STATUS = 86
MAX_REPLY_BYTES = 16 << 20
MAX_PRINT_BYTES = 8 << 20
MAX_PRINT_LINES = 1_000_000
RECURSION_LIMIT = 250_000
# A long traceback keeps this many frames from each end.
OUTER_FRAMES, INNER_FRAMES = 3, 5

READY = b"ready\n"
LENGTH = struct.Struct("<I")
# stop reason, exit status, CPU seconds, peak KiB, bytes printed, sizes of the two parts that follow
RUN_HEADER = struct.Struct("<BidQQII")

# Why a child was stopped from outside.
NOT_STOPPED, STOP_CPU, STOP_IDLE, STOP_PRINTS, STOP_REPLY, STOP_MEMORY, STOP_FAULT = range(7)


class Job(NamedTuple):
    """One child's work: to compile `source` if there are no `cases`, or else to call `code`."""

    token: bytes
    kill_seconds: float
    memory_mib: int
    policy: bool
    source: str = ""
    count_steps: bool = False
    code: bytes = b""
    modules: tuple[str, ...] = ()
    entry_names: tuple[str, ...] = ()
    shape: Shape = None
    cases: tuple[bytes, ...] = ()
    load_once: bool = False
    batch_seconds: float = 0.0
    sample_lines: bool = False
    outline: bool = False
    # The user and group that the child becomes, where the judge runs as root.
    user: tuple[int, int] | None = None


class Run(NamedTuple):
    """What was seen of a child from outside. After STOP_FAULT, `replies` holds the cause."""

    stop: int
    exit_status: int
    cpu_seconds: float
    peak_kib: int
    printed_bytes: int
    replies: bytes
    prints: bytes
