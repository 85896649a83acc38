from collections.abc import Iterator
from random import Random

HIGHEST = 10**9


def deal(rng: Random, lows: list[int], size: int) -> list[int]:
    hand = [min(low, HIGHEST + 1 - size) + step for low in lows for step in range(size)]
    rng.shuffle(hand)
    return hand


def often_deal_runs(rng: Random, hand: list[int], group_size: int) -> dict[str, object]:
    """Chance seldom deals runs. Some of these hands then have one card changed."""
    if rng.random() < 0.3:
        return {}
    size = min(group_size, rng.randint(2, max(2, len(hand) // 2)))
    hand = deal(rng, hand[: len(hand) // size], size)
    if rng.random() < 0.4:
        hand[0] = abs(hand[0] - rng.choice((1, size)))
    return {"hand": hand, "group_size": size}


def full_hands(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "one long run", {"hand": deal(rng, [HIGHEST], 10_000), "group_size": 10_000}
    pairs = deal(rng, rng.sample(range(HIGHEST), 5000), 2)
    yield "scattered pairs", {"hand": pairs, "group_size": 2}
    hand = deal(rng, rng.choices(range(500), k=1000), 10)
    yield "overlapping runs", {"hand": hand, "group_size": 10}
    *rest, highest = sorted(hand)
    spoilt = rng.sample([*rest, highest + 10], len(hand))
    yield "the highest card is astray", {"hand": spoilt, "group_size": 10}
