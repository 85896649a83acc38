from collections.abc import Iterator
from itertools import combinations, permutations
from random import Random
from typing import Any

from reference.graphs import chain, layers, relabelled

MOST = 2000


def check(args: dict[str, Any], expected: list[int], got: list[int]) -> str | None:
    if not expected:
        return "The prerequisites form a cycle, so there is no order." if got else None
    if not got:
        return "There is an order in which all the courses can be taken."
    if sorted(got) != list(range(args["num_courses"])):
        return "The order must hold each course once, and nothing else."
    place = {course: at for at, course in enumerate(got)}
    for course, needed in args["prerequisites"]:
        if place[course] < place[needed]:
            return f"Course {needed} must come before course {course}."
    return None


def long_and_dense(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for name, courses, edges in (
        ("one long chain", MOST, chain(MOST)),
        ("a great many routes", MOST, layers(MOST)),
        ("a great many routes, and a small circle", MOST, [*layers(MOST), [1004, 1000]]),
        ("every pair is ordered", 150, [list(pair) for pair in combinations(range(150), 2)]),
        ("every course needs every other", 40, [list(pair) for pair in permutations(range(40), 2)]),
    ):
        yield name, {"num_courses": courses, "prerequisites": relabelled(rng, courses, edges)}
