"""Breadth-first search from both ends of each query, until the two searches touch."""


def separation(friends: list[list[int]], first: int, second: int) -> int:
    if first == second:
        return 0
    # The outermost ring of each search. The near one grows next.
    near, far = {first}, {second}
    expanded: set[int] = set()
    steps = 0
    while near:
        steps += 1
        expanded |= near
        reached = {friend for person in near for friend in friends[person]}
        # Whole rings grow at once, so the first touch is along a shortest chain.
        if reached & far:
            return steps
        # The smaller ring is the cheaper to grow. If it is empty, that side has run out of people.
        near, far = sorted([reached - expanded, far], key=len)
    return -1


def degrees_of_separation(
    n: int, friendships: list[tuple[int, int]], queries: list[tuple[int, int]]
) -> list[int]:
    friends: list[list[int]] = [[] for _ in range(n)]
    for first, second in friendships:
        friends[first].append(second)
        friends[second].append(first)
    return [separation(friends, first, second) for first, second in queries]
