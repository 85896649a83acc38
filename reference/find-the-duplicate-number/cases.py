from collections import Counter
from collections.abc import Iterator
from random import Random

LARGEST = 100_000


def has_one_repeated_value(nums: list[int]) -> bool:
    return sum(count > 1 for count in Counter(nums).values()) == 1


def keep_one_repeated_value(rng: Random, nums: list[int]) -> dict[str, object]:
    """Later copies of the other repeated values give way to values that were absent."""
    counts = Counter(nums)
    repeated = rng.choice([value for value, count in counts.items() if count > 1])
    absent = [value for value in range(1, len(nums)) if value not in counts]
    rng.shuffle(absent)
    kept, seen = [], set()
    for value in nums:
        if value == repeated or value not in seen:
            kept.append(value)
        else:
            kept.append(absent.pop() if absent else repeated)
        seen.add(value)
    return {"nums": kept}


def one_hidden_pair(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """A search by position or by value finds the pair late, whichever end it starts from."""
    for name, at, repeated in (
        ("in the middle", LARGEST // 2, rng.randint(45_000, 55_000)),
        ("the largest value, at the end", LARGEST - 1, LARGEST),
    ):
        nums = [value for value in range(1, LARGEST + 1) if value != repeated]
        rng.shuffle(nums)
        nums[at:at] = [repeated, repeated]
        yield f"the pair is {name}", {"nums": nums}
