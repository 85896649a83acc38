"""Numbers, letters and booleans, drawn many at a time."""

import math
import string
from collections.abc import Sequence
from random import Random
from typing import Any

from judge.generation.style import Style
from judge.problem.constraints import Constraints

# How far a number goes on a side that has no bound.
DEFAULT_REACH = 10_000
DEFAULT_ALPHABET = string.ascii_lowercase
# Beyond this, `random()` has too few bits to reach every number of a range.
FLOAT_PRECISION = 2**53


class Unsatisfiable(Exception):
    """The constraints allow no value, given what was drawn before."""


def number_range(limits: Constraints, reach: int = DEFAULT_REACH) -> tuple[Any, Any]:
    low, high = limits.min, limits.max
    if low is None:
        low = min(0, high or 0) - reach
    return low, max(0, low) + reach if high is None else high


def int_range(limits: Constraints, reach: int = DEFAULT_REACH) -> tuple[int, int]:
    low, high = number_range(limits, reach)
    return math.ceil(low), math.floor(high)


def window(low: int, high: int, style: Style, count: int, least: int = 1) -> tuple[int, int]:
    """The part of a range that a style uses for `count` values. It holds `least`, if it can."""
    if style.span in ("full", "ends"):
        return low, high
    widths = {"dense": count + 1, "sparse": style.width * (count + 1)}
    width = max(least, widths.get(style.span, style.width))
    # Large inputs stay a little off the bound, so that they change with the seed.
    slack = style.seed % ((high - low) // 50 + 1) if count > 100 else 0
    starts = {"low": low + slack, "high": high - slack - width + 1}
    start = starts.get(style.span, -(width // 2) if style.signed else style.seed % 2)
    start = max(low, min(start, high - width + 1))
    return start, min(high, start + width - 1)


def integers(
    rng: Random, low: int, high: int, style: Style, count: int, distinct: bool = False
) -> list[int]:
    """If they must be distinct, there may be too few."""
    if count and low > high:
        raise Unsatisfiable
    distinct = distinct or (style.unique and count <= high - low + 1)
    low, high = window(low, high, style, count, count if distinct else 1)
    if style.span == "ends":
        near = (low, high, low, high, low + 1, high - 1, 0)
        ends = [each for each in near if low <= each <= high]
        if not distinct:
            return rng.choices(ends, k=count)
        spread = _uniform(rng, low, high, count, distinct)
        found = list(dict.fromkeys(rng.sample(ends[:2], len(ends[:2])) + spread))[:count]
        rng.shuffle(found)
        return found
    return _uniform(rng, low, high, count, distinct)


def _uniform(rng: Random, low: int, high: int, count: int, distinct: bool) -> list[int]:
    if high - low >= FLOAT_PRECISION:
        drawn = [rng.randint(low, high) for _ in range(count)]
        return list(dict.fromkeys(drawn)) if distinct else drawn
    values = range(low, high + 1)
    return rng.sample(values, min(count, len(values))) if distinct else rng.choices(values, k=count)


def strictly_rising(numbers: list[int], low: int, high: int) -> list[int]:
    """Sorted, with repeats pushed apart. The range must have room for them all."""
    numbers = sorted(numbers)
    if len(set(numbers)) == len(numbers):
        return numbers
    floor, ceiling = low, high - len(numbers) + 1
    for at, number in enumerate(numbers):
        numbers[at] = min(max(number, floor), ceiling + at)
        floor = numbers[at] + 1
    return numbers


def one_integer(rng: Random, low: int, high: int, style: Style) -> int:
    """An argument such as a count or a target. In a small input, it is small too."""
    if low > high:
        raise Unsatisfiable
    if style.point == "span":
        return integers(rng, *window(low, high, style, style.size), style, 1)[0]
    if style.span not in ("full", "ends", "low", "high"):
        reach = style.size * (1 + style.width // 3)
        centre = min(max(0, low), high)
        low, high = max(low, centre - reach * style.signed), min(high, centre + reach)
    if style.point == "any magnitude":
        reach, centre = 1 << rng.randint(0, (high - low).bit_length()), min(max(0, low), high)
        low, high = max(low, centre - reach), min(high, centre + reach)
    near = rng.randint(0, max(min(1, high - low), (high - low) // 20))
    points = {"min": low, "max": high, "low": low + near, "high": high - near}
    points["middle"] = max(low, (low + high) // 2 - near)
    return points[style.point] if style.point in points else rng.randint(low, high)


def floats(rng: Random, limits: Constraints, style: Style, count: int) -> list[float]:
    low, high = map(float, number_range(limits))
    if low > high:
        raise Unsatisfiable
    if style.span == "ends":
        return rng.choices((low, high), k=count)
    if style.span in ("narrow", "dense") and 1 <= high - low < FLOAT_PRECISION:
        quarters = integers(rng, math.ceil(4 * low), math.floor(4 * high), style, count)
        return [each / 4 for each in quarters]
    shares = (rng.random() for _ in range(count))
    exact = (min(max(low * (1 - share) + high * share, low), high) for share in shares)
    return [short if low <= (short := round(each, 3)) <= high else each for each in exact]


def among(
    rng: Random, options: Sequence[Any], style: Style, count: int, distinct: bool = False
) -> list[Any]:
    """A narrow span takes the same few options for each argument."""
    if count and not options:
        raise Unsatisfiable
    if distinct or (style.unique and 1 < count <= len(options)):
        return rng.sample(options, min(count, len(options)))
    if style.span in ("narrow", "dense", "low", "high") and len(options) > style.width:
        step = 1 if style.signed else len(options) // style.width
        start = {"low": 0, "high": -style.width * step}.get(style.span, style.seed * style.signed)
        start += style.seed % step
        options = [options[(start + at * step) % len(options)] for at in range(style.width)]
    return rng.choices(options, k=count)


def alphabet_of(limits: Constraints) -> list[str]:
    return list(dict.fromkeys(DEFAULT_ALPHABET if limits.alphabet is None else limits.alphabet))
