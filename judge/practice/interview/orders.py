"""Which of two bounds grows faster, found by working both out at a small size and a huge one.

The values are natural logarithms, so that `n!` fits in a float.
"""

import itertools
import math
from collections.abc import Mapping
from typing import Literal

from judge.practice.interview.big_o import Bound

Order = Literal["same", "lower", "higher", "mixed"]

FIXED, SMALL, HUGE = math.log(4), math.log(1e3), math.log(1e9)
# From one size to the other, `log log n` rises by more than this, and a lesser term by less.
TOLERANCE = 0.25
HIGHEST_DEGREE = 50


def order_of(one: Bound, other: Bound) -> Order:
    """Whichever sizes grow. It is mixed if that decides which is larger."""
    sizes = sorted(one.sizes | other.sizes)
    signs = set()
    for grows in itertools.product((False, True), repeat=len(sizes)):
        growing = frozenset(itertools.compress(sizes, grows))
        gap = _rise(one, growing) - _rise(other, growing)
        if math.isnan(gap):
            return "mixed"
        if abs(gap) > TOLERANCE:
            signs.add(gap > 0)
    if len(signs) == 1:
        return "higher" if signs.pop() else "lower"
    return "mixed" if signs else "same"


def degree(bound: Bound) -> float:
    """The power of n if all its sizes are n, or infinity if it outgrows every power."""
    power = _rise(bound, bound.sizes) / (HUGE - SMALL)
    return power if power < HIGHEST_DEGREE else math.inf


def renamed(bound: Bound, names: Mapping[str, str]) -> Bound:
    if bound.operands:
        return Bound(bound.head, tuple(renamed(each, names) for each in bound.operands))
    return Bound(names.get(bound.head, bound.head))


def _rise(bound: Bound, growing: frozenset[str]) -> float:
    try:
        small, huge = (
            _value(bound, {size: level if size in growing else FIXED for size in bound.sizes})
            for level in (SMALL, HUGE)
        )
    except (OverflowError, ValueError):
        return math.nan
    return huge - small


def _value(bound: Bound, sizes: Mapping[str, float], exact: bool = False) -> float:
    """A constant counts as 1, except in a power, where it must be `exact`."""
    head = bound.head
    if not (bound.sizes or exact):
        return 0.0
    if not bound.operands:
        return sizes[head] if head in sizes else math.log(float(head))
    if head == "^":
        base, power = bound.operands
        return _value(base, sizes, not base.sizes) * math.exp(_value(power, sizes, exact=True))
    values = [_value(each, sizes, exact) for each in bound.operands]
    match head:
        case "*":
            return sum(values)
        case "/":
            return values[0] - values[1] if exact else max(values[0] - values[1], 0.0)
        case "+" if exact:
            return math.log(sum(map(math.exp, values)))
        case "+" | "max":
            return max(values)
        case "-":
            return values[0]
        case "min":
            return min(values)
        case "sqrt":
            return values[0] / 2
        case "log":
            return math.log(max(values[0], 1.0))
        case _:
            return math.lgamma(math.exp(values[0]) + 1)
