from collections import Counter
from random import Random


def amount_of(rng: Random, size: int) -> dict[str, object]:
    return {"coins": [1, 2], "amount": size}


def witness(coins: list[int], amount: int) -> str | None:
    last_coin, totals = {0: 0}, [0]
    for total in totals:
        for coin in coins:
            if total + coin <= amount and total + coin not in last_coin:
                last_coin[total + coin] = coin
                totals.append(total + coin)
    paid: Counter[int] = Counter()
    while last := last_coin.get(amount):
        paid[last] += 1
        amount -= last
    return " + ".join(f"{count} × {coin}" for coin, count in paid.items()) or None
