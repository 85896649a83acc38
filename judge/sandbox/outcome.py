"""What happened to a child. What that means for the solution is for `judge.grading` to say."""

import enum

import msgspec

from judge.errors import JudgeError
from judge.sandbox.inside import protocol
from judge.sandbox.replies import Reply, Stack, decode_replies, oversized, read_stack_dump


class Ending(enum.Enum):
    FINISHED = enum.auto()
    OUT_OF_TIME = enum.auto()
    SLEPT = enum.auto()
    OUT_OF_MEMORY = enum.auto()
    PRINTED_TOO_MUCH = enum.auto()
    REPLIED_TOO_MUCH = enum.auto()
    CRASHED = enum.auto()
    EXITED_EARLY = enum.auto()
    GARBLED = enum.auto()


ENDING_OF_STOP = {
    protocol.STOP_CPU: Ending.OUT_OF_TIME,
    protocol.STOP_IDLE: Ending.SLEPT,
    protocol.STOP_MEMORY: Ending.OUT_OF_MEMORY,
    protocol.STOP_PRINTS: Ending.PRINTED_TOO_MUCH,
    protocol.STOP_REPLY: Ending.REPLIED_TOO_MUCH,
}


class Outcome(msgspec.Struct, frozen=True):
    ending: Ending
    # One for each case that was completed. A child that finished has at least one.
    replies: list[Reply]
    cpu_seconds: float
    slept_seconds: float
    peak_mib: float
    exit_status: int
    prints: str
    printed_bytes: int
    # Where it was when it was stopped or crashed, if that could be had.
    stack: Stack

    @property
    def seconds(self) -> float:
        """What counts against a limit. Waiting for a core does not."""
        return self.cpu_seconds + self.slept_seconds


def read_outcome(run: protocol.RawOutcome, job: protocol.Job) -> Outcome:
    if run.stop == protocol.STOP_FAULT:
        raise JudgeError(f"{run.replies.decode(errors='replace')} (see `judge doctor`)")
    replies, rest = decode_replies(run.replies, job)
    if run.replied_bytes > len(run.replies) and not run.stop:
        # A later reply that was cut off gets its turn as the first of another child.
        replies = replies or list(filter(None, [oversized(rest, run.replied_bytes, job)]))
        rest = b""
    if run.stop:
        ending = ENDING_OF_STOP[run.stop]
    elif run.exit_status < 0:
        ending = Ending.CRASHED
    elif run.exit_status != protocol.FINISHED_STATUS:
        ending = Ending.EXITED_EARLY
    else:
        ending = Ending.FINISHED if replies and not rest else Ending.GARBLED
    return Outcome(
        ending,
        replies,
        run.cpu_seconds,
        run.slept_seconds,
        run.peak_kib / 1024,
        run.exit_status,
        run.prints.decode(errors="replace"),
        run.printed_bytes,
        read_stack_dump(rest) if rest else (),
    )
