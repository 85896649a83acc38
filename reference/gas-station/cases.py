from collections.abc import Iterator
from itertools import accumulate
from operator import sub
from random import Random

MOST = 10_000


def starts(gas: list[int], cost: list[int]) -> list[int]:
    *balances, total = 0, *accumulate(map(sub, gas, cost))
    if total < 0:
        return []
    found, lowest = [], min(balances) + total
    for station in reversed(range(len(gas))):
        if balances[station] <= lowest:
            lowest = balances[station]
            found.append(station)
    return found


def has_at_most_one_start(gas: list[int], cost: list[int]) -> bool:
    return len(starts(gas, cost)) <= 1


def leave_one_start(rng: Random, gas: list[int], cost: list[int]) -> dict[str, object]:
    """Makes the tank empty at one station alone, by burning any surplus just before it."""
    found = starts(gas, cost)
    if len(found) <= 1:
        return {}
    gas, cost, start, tank = list(gas), list(cost), rng.choice(found), 0
    for left in reversed(range(len(gas))):
        at = start - 1 - left
        after = tank + gas[at] - cost[at]
        if not 0 < after <= left * MOST:
            after = 1 if after <= 0 < left else left * MOST
            gas[at], cost[at] = max(0, after - tank), max(0, tank - after)
        tank = after
    return {"gas": gas, "cost": cost}


def hill(rng: Random, size: int, start: int, bonus: int) -> dict[str, object]:
    """From `start`, a long climb and a steep fall. The lap is one unit short but for `bonus`.

    The climb has dips, so trying only the stations that follow a loss is quadratic too.
    """
    gains = [bonus, *(-1 if at % 3 == 2 else rng.randint(1, 2) for at in range(size - 31))]
    share, rest = divmod(sum(gains) - bonus + 1, 30)
    gains += [-share] * 29 + [-share - rest]
    gains = gains[-start:] + gains[:-start]
    cost = [rng.randint(0, 3) + max(0, -gain) for gain in gains]
    return {"gas": [each + gains[at] for at, each in enumerate(cost)], "cost": cost}


def late_failures(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """Nearly every start fails late, whichever end a search begins from."""
    yield "one unit short", hill(rng, 100_000, rng.randrange(100_000), 0)
    yield "just enough, from the middle", hill(rng, 100_000, rng.randrange(40_000, 60_000), 1)
