from random import Random


def flight_of(rng: Random, size: int) -> dict[str, object]:
    return {"cost": rng.choices(range(1000), k=size)}


def witness(cost: list[int]) -> str:
    climbs: list[tuple[int, list[int]]] = [(0, []), (0, [])]
    for stair, price in enumerate(cost):
        paid, stairs = min(climbs)
        climbs = [climbs[1], (paid + price, [*stairs, stair])]
    paid, stairs = min(climbs)
    return f"The stairs at positions {stairs} cost {paid} in all."
