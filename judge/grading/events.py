"""What the engine tells its caller while it works."""

from collections.abc import Callable

from msgspec import Struct

from judge.grading.results import Report


class CasesRun(Struct, frozen=True):
    done: int
    group: str
    # Where the cases are known beforehand, or the run has a set length.
    total: int | None = None
    seconds_left: float | None = None

    @property
    def status(self) -> str:
        if self.total is not None:
            return f"{self.done:,} of {self.total:,} cases"
        if self.seconds_left is not None:
            return f"{self.done:,} cases passed, {self.seconds_left:.0f} s left"
        return f"{self.done:,} cases passed, now in {self.group}"


class FeedbackStarted(Struct, frozen=True):
    status: str


class VerdictReady(Struct, frozen=True):
    """The report so far, before feedback that takes seconds."""

    report: Report
    # Only the search for a repair is left, so the report is whole without it.
    may_be_skipped: bool = False


Event = CasesRun | FeedbackStarted | VerdictReady
OnEvent = Callable[[Event], None]
# The public functions take this simpler form: a line of status.
Progress = Callable[[str], None]


def ignore(_: object) -> None:
    """For callers that show nothing."""
