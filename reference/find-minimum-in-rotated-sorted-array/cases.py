from collections.abc import Iterator
from random import Random

from reference.rotations import is_rotation, rotation_of


def is_rotated(nums: list[int]) -> bool:
    return is_rotation(nums)


def rotate(rng: Random, nums: list[int]) -> dict[str, object]:
    return {"nums": rotation_of(rng, nums)}


def every_rotation(rng: Random) -> Iterator[dict[str, object]]:
    for length in range(2, 18):
        for cut in range(length):
            ordered = sorted(rng.sample(range(-20, 60), length))
            yield {"nums": ordered[cut:] + ordered[:cut]}
