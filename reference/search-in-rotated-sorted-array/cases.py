from collections.abc import Iterator
from random import Random

from reference.rotations import is_rotation, rotation_of


def is_rotated(nums: list[int], target: int) -> bool:
    return is_rotation(nums)


def rotate(rng: Random, nums: list[int], target: int) -> dict[str, object]:
    return {"nums": rotation_of(rng, nums)}


def every_place(rng: Random) -> Iterator[dict[str, object]]:
    for length in range(2, 9):
        ordered = sorted(rng.sample(range(-20, 40, 2), length))
        for cut in range(length):
            for target in (*ordered, rng.choice(ordered) + rng.choice([-1, 1])):
                yield {"nums": ordered[cut:] + ordered[:cut], "target": target}
