from random import Random


def one_row_and_column(rng: Random, size: int) -> dict[str, object]:
    arms = range(1, size // 4 + 1)
    adds = [["add", point] for arm in arms for point in ([0, arm], [arm, 0])]
    return {"calls": adds + [["count", [0, 0]]] * (size // 2)}
