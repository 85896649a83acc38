"""What the sign of a mistake is given to look at. See docs/feedback.md."""

from collections.abc import Callable
from typing import Any, TypedDict

# A pattern in fewer calls than this could be chance.
LEAST_CALLS = 10


class Call(TypedDict):
    args: dict[str, Any]
    expected: Any
    got: Any
    verdict: str


class GrowthPoint(TypedDict):
    size: int
    cpu_seconds: float
    steps: int


class Growth(TypedDict):
    exponent: float
    reference_exponent: float
    step_exponent: float
    hidden_loop: bool
    points: list[GrowthPoint]


class Evidence(TypedDict):
    verdict: str
    calls: list[Call]
    growth: Growth | None


def with_verdict(evidence: Evidence, *verdicts: str) -> list[Call]:
    return [call for call in evidence["calls"] if call["verdict"] in verdicts]


def passed(evidence: Evidence) -> list[Call]:
    return with_verdict(evidence, "accepted")


def failed(evidence: Evidence) -> list[Call]:
    """Wrong answers and errors. A solution's own failure may also be a probe, and counts once."""
    calls = with_verdict(evidence, "wrong_answer", "runtime_error")
    return list({repr(call["args"]): call for call in calls}.values())


def stalled(evidence: Evidence) -> list[Call]:
    return with_verdict(evidence, "time_limit", "memory_limit")


def every_answer(evidence: Evidence, fits: Callable[[Call], bool]) -> bool:
    """Whether all finished calls fit. Failures go first: they refute a false sign soonest."""
    failures = with_verdict(evidence, "wrong_answer", "runtime_error")
    calls = failures + passed(evidence)
    return bool(failures) and len(calls) >= LEAST_CALLS and all(map(fits, calls))


def every_failure(evidence: Evidence, fits: Callable[[Call], bool]) -> bool:
    return every_answer(evidence, lambda call: is_right(call) or fits(call))


def is_right(call: Call) -> bool:
    return call["verdict"] == "accepted"


def is_too_long(call: Call, no_route: int | None = None) -> bool:
    """Whether there is a route, and the answer counts more steps than the shortest has."""
    return call["got"] is not None and no_route != call["expected"] < call["got"]


def wanders(evidence: Evidence, no_route: int | None, stretch: int) -> bool:
    """Whether answers are the lengths of aimless routes, where all routes share one parity.

    Some route must be `stretch` times too long, and no rule such as "triple it" may explain them.
    """

    def is_a_detour(call: Call) -> bool:
        return is_too_long(call, no_route) and (call["got"] - call["expected"]) % 2 == 0

    if not every_failure(evidence, is_a_detour):
        return False
    lengths = {(call["expected"], call["got"]) for call in failed(evidence)}
    return (
        len({got - shortest for shortest, got in lengths}) >= 4
        and len({shortest / got for shortest, got in lengths}) >= 4
        and any(shortest > 1 and got >= stretch * shortest for shortest, got in lengths)
    )


def growth_if_only_slow(evidence: Evidence) -> Growth | None:
    """The growth of a solution that gave no wrong answer."""
    return None if failed(evidence) else evidence["growth"]
