from fractions import Fraction
from random import Random


def nobody_catches_up(rng: Random, size: int) -> dict[str, object]:
    return {"target": 10**6, "position": rng.sample(range(10**6), size), "speed": [7] * size}


def witness(target: int, position: list[int], speed: list[int]) -> str:
    cars = sorted(zip(position, speed, strict=True), reverse=True)
    times = ", ".join(str(Fraction(target - start, pace)) for start, pace in cars)
    return f"From front to back, on an empty road, the cars would arrive at times {times}."
