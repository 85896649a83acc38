from collections.abc import Iterator
from random import Random
from string import ascii_uppercase


def close_calls(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """The other tasks about fill the gaps between those of the commonest kinds."""
    for number in range(1, 13):
        most, n = rng.randint(3, 40), rng.randint(2, 12)
        kinds = rng.sample(ascii_uppercase, 26)
        tasks = [kinds.pop() for _ in range(rng.randint(1, n))] * most
        size = most * (n + 1) - rng.randint(0, 2 * n)
        while kinds and len(tasks) < size:
            tasks += [kinds.pop()] * min(rng.randint(1, most - 1), size - len(tasks))
        rng.shuffle(tasks)
        yield f"the gaps are nearly full, {number}", {"tasks": tasks, "n": n}
