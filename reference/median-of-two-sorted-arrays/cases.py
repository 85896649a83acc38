from collections.abc import Iterator
from itertools import product
from random import Random


def has_a_number(nums1: list[int], nums2: list[int]) -> bool:
    return bool(nums1 or nums2)


def every_interleaving(rng: Random) -> Iterator[dict[str, object]]:
    for total in range(2, 8):
        for owners in product(("nums1", "nums2"), repeat=total):
            values = sorted(rng.sample(range(-30, 30), total))
            yield {
                name: [value for at, value in enumerate(values) if owners[at] == name]
                for name in ("nums1", "nums2")
            }
