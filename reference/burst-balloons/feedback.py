from functools import cache
from random import Random


def random_row(rng: Random, size: int) -> dict[str, object]:
    return {"nums": rng.choices(range(1, 101), k=size)}


def witness(nums: list[int]) -> str | None:
    row = [1, *nums, 1]

    @cache
    def plan(left: int, right: int) -> tuple[int, list[int]]:
        best: tuple[int, list[int]] = 0, []
        for last in range(left + 1, right):
            (before, first), (after, second) = plan(left, last), plan(last, right)
            total = before + after + row[left] * row[last] * row[right]
            best = max(best, (total, [*first, *second, last - 1]))
        return best

    if len(nums) > 20:
        return None
    return f"Burst them in this order of their starting positions: {plan(0, len(row) - 1)[1]}."
