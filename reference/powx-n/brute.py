import math


def my_pow(x: float, n: int) -> float:
    return math.pow(x, n)
