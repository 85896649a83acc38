"""The last words of a search that `judge explain` plays: the problem's answer, and why."""

from collections.abc import Callable
from typing import Any

Conclusion = Callable[[Any], str]


def cost_or_minus_one(steps: str) -> Conclusion:
    """For a problem whose answer is the cost of the path."""

    def conclusion(found: Any) -> str:
        if found.cost is None:
            return "There is no way there, so the answer is -1."
        return f"The problem counts {steps}, so the answer is {found.cost}."

    return conclusion
