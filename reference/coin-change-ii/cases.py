from collections.abc import Iterator
from operator import add
from random import Random


def coins_that_fit(amount: int, coins: list[int]) -> list[int]:
    """Leaves out each coin that would take the answer past 32 bits."""
    ways, kept = [1] + [0] * amount, []
    for coin in coins:
        more = ways[:coin]
        for start in range(coin, amount + 1, coin):
            more += map(add, ways[start : start + coin], more[-coin:])
        if more[amount] < 2**31:
            ways = more
            kept.append(coin)
    return kept


def answer_fits(amount: int, coins: list[int]) -> bool:
    return coins_that_fit(amount, coins) == coins


def drop_coins_that_overflow(rng: Random, amount: int, coins: list[int]) -> dict[str, object]:
    return {"coins": coins_that_fit(amount, coins)}


def many_ways(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    amount, coins = rng.randint(4900, 5000), rng.sample(range(1, 400), 60)
    yield "an answer near the limit", {"amount": amount, "coins": coins_that_fit(amount, coins)}
    coins = rng.sample(range(2, 1000, 2), 300)
    yield "even coins and an odd amount", {"amount": rng.randrange(4901, 5000, 2), "coins": coins}
