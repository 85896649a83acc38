from collections import Counter
from collections.abc import Iterator
from random import Random

LIMIT = 10**9


def has_one_pair(nums: list[int], target: int) -> bool:
    seen: Counter[int] = Counter()
    pairs = 0
    for value in nums:
        pairs += seen[target - value]
        seen[value] += 1
    return pairs == 1


def plant_a_pair(rng: Random, nums: list[int], target: int) -> dict[str, object] | None:
    if has_one_pair(nums, target):
        return {}
    first, second = rng.sample(range(len(nums)), 2)
    pair, target = (nums[first], nums[second]), nums[first] + nums[second]
    taken, nums = set(pair), list(nums)
    for position in range(len(nums)):
        if position not in (first, second):
            while target - nums[position] in taken:
                nums[position] = rng.randint(-LIMIT, LIMIT)
            taken.add(nums[position])
    return {"nums": nums, "target": target}


def pair_far_from_the_ends(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """A search of every pair finds its answer late, whichever end it starts from."""
    for name, start in (("at the end", 9998), ("in the middle", 5000), ("at the start", 0)):
        nums = [4 * each for each in rng.sample(range(-LIMIT // 8, LIMIT // 8), 10_000)]
        nums[start] += 1
        nums[start + 1] += 1
        yield f"the pair is {name}", {"nums": nums, "target": nums[start] + nums[start + 1]}
