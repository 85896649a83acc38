from collections import Counter
from random import Random


def no_even_split(rng: Random, size: int) -> dict[str, object]:
    return {"nums": [4] * (size - 1) + [2]}


def witness(nums: list[int]) -> str:
    half, is_odd = divmod(sum(nums), 2)
    if is_odd:
        return f"The total, {sum(nums)}, is odd."
    piles: dict[int, list[int]] = {0: []}
    for value in nums:
        for total in [each for each in piles if each + value <= half and each + value not in piles]:
            piles[total + value] = [*piles[total], value]
    if half not in piles:
        return f"Each pile needs {half}, and the nearest sum below that is {max(piles)}."
    rest = Counter(nums) - Counter(piles[half])
    return f"{piles[half]} and {list(rest.elements())} both add up to {half}."
