"""Where the points of growth lie on a page. Both axes are logarithmic."""

import math
from collections.abc import Callable
from typing import NamedTuple

from judge.grading.results import Growth, GrowthPoint
from judge.report.growth_text import duration

# In the plot's own units. The margins hold the labels.
WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 380, 170, 56, 22, 10, 38
MAX_SIZE_LABELS = 5
SHORTEST_SECONDS = 1e-6


class Dot(NamedTuple):
    x: float
    y: float
    label: str


class Plot(NamedTuple):
    yours: list[Dot]
    reference: list[Dot]
    # The ticks of each axis.
    sizes: list[Dot]
    times: list[Dot]
    width: int = WIDTH
    height: int = HEIGHT
    right: int = WIDTH - RIGHT


def plot(growth: Growth) -> Plot:
    points = [*growth.points, *growth.reference_points]
    sizes = sorted({max(each.size, 1) for each in points})
    times = [max(each.cpu_seconds, SHORTEST_SECONDS) for each in points]
    lowest = math.floor(math.log10(min(times)))
    highest = max(math.ceil(math.log10(max(times))), lowest + 1)
    x = _scale(sizes[0], sizes[-1], LEFT + 10, WIDTH - RIGHT)
    y = _scale(10**lowest, 10**highest, HEIGHT - BOTTOM, TOP)

    def dot(point: GrowthPoint) -> Dot:
        label = f"{point.size:,} {growth.unit}: {duration(point.cpu_seconds)}"
        return Dot(x(point.size), y(point.cpu_seconds), label)

    labelled = sizes[:: -math.ceil(len(sizes) / MAX_SIZE_LABELS)]
    return Plot(
        list(map(dot, growth.points)),
        list(map(dot, growth.reference_points)),
        [Dot(x(size), HEIGHT - BOTTOM, f"{size:,}") for size in labelled],
        [Dot(LEFT, y(10**power), _power(power)) for power in range(lowest, highest + 1)],
    )


def _scale(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    span = math.log(high / low) or 1.0
    return lambda value: round(start + (end - start) * math.log(max(value, low) / low) / span, 1)


def _power(power: int) -> str:
    thousands = min(power // 3, 0)
    return f"{10 ** (power - 3 * thousands)} {('s', 'ms', 'µs')[-thousands]}"
