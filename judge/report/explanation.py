"""The result of `explain`, and the input that its page plays."""

from typing import Any, Literal

from judge.grading.results import Call, Record, Report
from judge.recording.records import Recording

Source = Literal["args", "counterexample", "failing_case", "example"]
Played = Literal["your code", "the search"] | None


class Subject(Record, frozen=True):
    source: Source
    args: dict[str, Any]
    expected: Any

    def call_in(self, report: Report | None) -> Call | None:
        """What the solution did with this input, if the report tells."""
        calls = [report.counterexample, *(case.call for case in report.cases)] if report else []
        return next((call for call in calls if call and call.args == self.args), None)

    def describe(self, report: Report | None, what: Played) -> str:
        """Says what is played on which input, and why that one."""
        if what is None:
            return "None of your code ran, so there is nothing to play."
        if self.source == "args":
            return f"{what.capitalize()} is played on your own input."
        if self.source == "counterexample":
            who = "it" if what == "your code" else "your solution"
            return f"{what.capitalize()} is played on an input that {who} gets wrong."
        if self.source == "failing_case":
            return f"There is no counterexample, so {what} is played on the case that failed."
        if report is None:
            return f"{what.capitalize()} is played on the first example."
        reason = "Your solution is accepted" if report.accepted else "No input is to blame"
        reason = "No public case fails" if report.accepted and report.public_only else reason
        return f"{reason}, so {what} is played on the first example."


def played(recording: Recording | None, trace: dict[str, Any] | None) -> Played:
    """What the page opens on."""
    if recording and recording.run.steps:
        return "your code"
    return "the search" if trace else None


class Explanation(Record, frozen=True, kw_only=True):
    format: int = 1
    page: str
    problem: str
    args: dict[str, Any]
    source: Source
    message: str
    report: Report | None
