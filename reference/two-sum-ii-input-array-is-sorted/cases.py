from collections import Counter
from random import Random

from reference.arrays import Arguments, NamedCases, shuffled


def has_one_pair(numbers: list[int], target: int) -> bool:
    counts = Counter(numbers)
    ordered_pairs = sum(count * counts[target - value] for value, count in counts.items())
    with_itself = 0 if target % 2 else counts[target // 2]
    return ordered_pairs - with_itself == 2


def plant_a_pair(rng: Random, numbers: list[int], target: int) -> Arguments:
    """Chooses a pair, and drops each value that would make another."""
    if has_one_pair(numbers, target):
        return {}
    first, second, *others = shuffled(rng, numbers)
    if abs(first + second) > 1000:
        second = -second
    target, kept, taken = first + second, [first, second], {first, second}
    for value in others:
        if target - value not in taken:
            kept.append(value)
            taken.add(value)
    return {"numbers": sorted(kept), "target": target}


def pair_far_from_the_ends(rng: Random) -> NamedCases:
    """The other values are multiples of 4, so no total with one of them leaves 2 over."""
    for name, low, values in (
        ("in the middle", 1, range(-1000, 1001, 4)),
        ("at the end", 493, range(-1000, 493, 4)),
        ("at the start", -499, range(-492, 1001, 4)),
    ):
        numbers = sorted([*rng.choices(values, k=29_998), low, low + 4])
        yield f"the pair is {name}", {"numbers": numbers, "target": 2 * low + 4}
