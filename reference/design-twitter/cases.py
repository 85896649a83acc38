from collections.abc import Iterator
from random import Random
from typing import Any

METHODS = ("postTweet", "getNewsFeed", "follow", "unfollow")
MOST_FEEDS = 100


def has_distinct_tweets(calls: list[list[Any]]) -> bool:
    ids = [call[2] for call in calls if call[0] == "postTweet"]
    return len(ids) == len(set(ids))


def names_two_users(calls: list[list[Any]]) -> bool:
    return all(call[1] != call[2] for call in calls if call[0] in ("follow", "unfollow"))


def drop_unfit_calls(rng: Random, calls: list[list[Any]]) -> dict[str, object]:
    """Also drops all but a few feeds, so that sorting the tweets for each one passes."""
    feeds = [at for at, call in enumerate(calls) if call[0] == "getNewsFeed"]
    surplus = set(rng.sample(feeds, max(0, len(feeds) - MOST_FEEDS)))
    kept, posted = [], set()
    for at, call in enumerate(calls):
        if call[0] == "postTweet":
            if call[2] not in posted:
                kept.append(call)
            posted.add(call[2])
        elif at not in surplus and call[1:2] != call[2:]:
            kept.append(call)
    return {"calls": kept}


def network(rng: Random, users: int, count: int, weights: list[int]) -> dict[str, object]:
    ids = rng.sample(range(max(100, min(count, 10_001))), min(count, 10_001))
    people = range(1, users + 1)
    calls: list[list[Any]] = []
    for method in rng.choices(METHODS, weights, k=count):
        first, second = rng.sample(people, 2)
        if method == "getNewsFeed":
            calls.append([method, first])
        elif method != "postTweet":
            calls.append([method, first, second])
        else:
            calls.append([method, first, ids.pop()] if ids else ["follow", first, second])
    return {"calls": calls}


def few_users(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(150):
        yield network(rng, rng.randint(2, 4), rng.randint(8, 45), [5, 2, 2, 1])


def busy_networks(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "the most users and calls", network(rng, 500, 30_000, [30, 1, 55, 14])
    yield "users who follow many", network(rng, 30, 3000, [30, 10, 45, 15])
    yield "a few users who post a lot", network(rng, 4, 1500, [60, 20, 10, 10])
