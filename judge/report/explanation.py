"""The result of `explain`, and the input that its page plays."""

from typing import Any, Literal

from judge.grading.results import Record, Report

Source = Literal["args", "counterexample", "failing_case", "example"]


class Subject(Record, frozen=True):
    source: Source
    args: dict[str, Any]
    expected: Any

    def describe(self, report: Report | None) -> str:
        """Says which input is played, and why that one."""
        if self.source == "args":
            return "The search is played on your own input."
        if self.source == "counterexample":
            return "The search is played on an input that your solution gets wrong."
        if self.source == "failing_case":
            return "There is no counterexample, so the search is played on the case that failed."
        if report is None:
            return "The search is played on the first example."
        reason = "Your solution is accepted" if report.accepted else "No input is to blame"
        return f"{reason}, so the search is played on the first example."


class Explanation(Record, frozen=True, kw_only=True):
    format: int = 1
    page: str
    problem: str
    args: dict[str, Any]
    source: Source
    message: str
    report: Report | None
