"""The limits that a supervisor applies to a running child, whichever way it was started."""

from judge.sandbox.inside import protocol

TICK_SECONDS = 0.02
PIPE_READ_BYTES = 1 << 16
KEPT_PRINT_BYTES = 2000
STARVED = b"The machine is too busy to time this run. Try again when it is quieter."


class Watchdog:
    """Collects a child's output, and decides when the child must be stopped."""

    def __init__(
        self, kill_seconds: float, now: float, kept_reply_bytes: int = protocol.MAX_REPLY_BYTES
    ) -> None:
        self.stop = protocol.NOT_STOPPED
        self.replies = bytearray()
        self.next_sample = now + TICK_SECONDS
        self._kill_seconds, self._kept_reply_bytes = kill_seconds, kept_reply_bytes
        self._started = self._sampled = now
        self._slept_seconds = 0.0
        self.pipe_was_full = False
        self._head = self._tail = b""
        self._printed_bytes = self._printed_lines = self._replied_bytes = 0

    def add_reply(self, data: bytes) -> None:
        self.pipe_was_full |= len(data) >= PIPE_READ_BYTES // 2
        self._replied_bytes += len(data)
        self.replies += data[: self._kept_reply_bytes - len(self.replies)]
        if self._replied_bytes > protocol.MAX_REPLY_BYTES:
            self.halt(protocol.STOP_REPLY)

    def add_prints(self, data: bytes) -> None:
        self.pipe_was_full |= len(data) >= PIPE_READ_BYTES // 2
        self._printed_bytes += len(data)
        self._printed_lines += data.count(b"\n")
        room = KEPT_PRINT_BYTES - len(self._head)
        self._head += data[:room]
        self._tail = (self._tail + data[room:])[-KEPT_PRINT_BYTES:]
        if (
            self._printed_bytes > protocol.MAX_PRINT_BYTES
            or self._printed_lines > protocol.MAX_PRINT_LINES
        ):
            self.halt(protocol.STOP_PRINTS)

    def sample(self, now: float, cpu_seconds: float, asleep: bool) -> None:
        """Sleeping counts against the child. Waiting for a core, or for us to read, does not."""
        if asleep and not self.pipe_was_full:
            self._slept_seconds += min(now - self._sampled, 10 * TICK_SECONDS)
        self._sampled, self.next_sample, self.pipe_was_full = now, now + TICK_SECONDS, False
        if cpu_seconds + self._slept_seconds >= self._kill_seconds:
            slept = self._slept_seconds > cpu_seconds
            self.halt(protocol.STOP_IDLE if slept else protocol.STOP_CPU)
        elif now - self._started > 60 + 50 * self._kill_seconds:
            self.fail(STARVED)

    def halt(self, reason: int) -> None:
        self.stop = self.stop or reason

    def fail(self, cause: bytes) -> None:
        self.stop, self.replies = protocol.STOP_FAULT, bytearray(cause)

    def result(self, exit_status: int, cpu_seconds: float, peak_kib: int) -> protocol.RawOutcome:
        skipped = self._printed_bytes - len(self._head) - len(self._tail)
        gap = b"\n[%d bytes left out]\n" % skipped if skipped else b""
        return protocol.RawOutcome(
            self.stop,
            exit_status,
            cpu_seconds,
            self._slept_seconds,
            peak_kib,
            self._printed_bytes,
            self._replied_bytes,
            bytes(self.replies),
            self._head + gap + self._tail,
        )
