"""What the sign of a mistake is given to look at. See docs/feedback.md."""

from typing import Any, TypedDict


class Call(TypedDict):
    args: dict[str, Any]
    expected: Any
    got: Any
    verdict: str


class Growth(TypedDict):
    exponent: float
    reference_exponent: float
    step_exponent: float
    hidden_loop: bool


class Evidence(TypedDict):
    verdict: str
    calls: list[Call]
    growth: Growth | None


def with_verdict(evidence: Evidence, verdict: str) -> list[Call]:
    return [call for call in evidence["calls"] if call["verdict"] == verdict]
