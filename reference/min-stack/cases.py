from collections.abc import Iterator
from random import Random
from typing import Any

Calls = list[list[Any]]
GROWTH = {"push": 1, "pop": -1}


def never_reads_an_empty_stack(calls: Calls) -> bool:
    height = 0
    for call in calls:
        if not height and call[0] != "push":
            return False
        height += GROWTH.get(call[0], 0)
    return True


def push_when_empty(rng: Random, calls: Calls) -> dict[str, object]:
    mended: Calls = []
    height = 0
    for call in calls:
        mended.append(call if height or call[0] == "push" else ["push", rng.randint(-3, 3)])
        height += GROWTH.get(mended[-1][0], 0)
    return {"calls": mended}


def up_and_down(values: list[int]) -> Calls:
    pushes: Calls = [call for value in values for call in (["push", value], ["getMin"])]
    return pushes + [["pop"], ["getMin"]] * (len(values) - 1)


def short_runs(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(60):
        first, second = (rng.choices(range(-2, 4), k=rng.randint(2, 5)) for _ in range(2))
        yield {"calls": [*up_and_down(first), ["top"], *up_and_down(second)]}
    for _ in range(10):
        yield {"calls": up_and_down(rng.choices([-(2**31), 2**31 - 1], k=6))}


def tall_stacks(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    values = rng.sample(range(-(2**31), 2**31), 15_000)
    pushes = [["push", value] for value in values]
    yield "the minimum is read again and again", {"calls": pushes + [["getMin"]] * 15_000}
    falling = [["push", value] for value in sorted(values[:10_000], reverse=True)]
    churn = [["pop"], ["getMin"], ["push", -(2**31)]] * 6666
    yield "each pop takes the minimum", {"calls": falling + churn}
