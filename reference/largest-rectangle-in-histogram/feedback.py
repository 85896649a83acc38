from random import Random


def staircase(rng: Random, size: int) -> dict[str, object]:
    return {"heights": sorted(rng.sample(range(10_001), size))}


def witness(heights: list[int]) -> str | None:
    if len(heights) > 100:
        return None
    spans = ((left, right) for right in range(len(heights) + 1) for left in range(right))
    left, right = max(spans, key=lambda span: (span[1] - span[0]) * min(heights[slice(*span)]))
    return f"Bars {left} to {right - 1} hold a rectangle of height {min(heights[left:right])}."
