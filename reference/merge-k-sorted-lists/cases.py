from collections.abc import Iterator
from random import Random

from reference.linked_lists import values_of

MOST_NODES = 10_000
VALUES = range(-10_000, 10_001)


def has_few_enough_nodes(lists: list[ListNode | None]) -> bool:
    return sum(len(values_of(head)) for head in lists) <= MOST_NODES


def drop_surplus_nodes(rng: Random, lists: list[ListNode | None]) -> dict[str, object]:
    kept, room = [], MOST_NODES
    for head in lists:
        kept.append(values_of(head)[:room] if room else [])
        room -= len(kept[-1])
    return {"lists": kept}


def many_lists(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """Merging one by one walks the whole answer each time, from whichever end it starts."""
    singles = [[value] for value in sorted(rng.sample(VALUES, MOST_NODES))]
    yield "single nodes, rising", {"lists": singles}
    yield "single nodes, falling", {"lists": singles[::-1]}
    yield "the longest lists", {"lists": [sorted(rng.choices(VALUES, k=500)) for _ in range(20)]}
