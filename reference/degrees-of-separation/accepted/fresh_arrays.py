"""Grows the smaller side, and keeps distances in two lists that are made anew for each query."""


def degrees_of_separation(
    n: int, friendships: list[tuple[int, int]], queries: list[tuple[int, int]]
) -> list[int]:
    graph: list[list[int]] = [[] for _ in range(n)]
    for a, b in friendships:
        graph[a].append(b)
        graph[b].append(a)

    def search(a: int, b: int) -> int:
        mine, theirs = [-1] * n, [-1] * n
        mine[a] = theirs[b] = 0
        ring, other = [a], [b]
        while ring and other:
            if len(ring) > len(other):
                ring, other, mine, theirs = other, ring, theirs, mine
            following = []
            for person in ring:
                for friend in graph[person]:
                    if theirs[friend] >= 0:
                        return mine[person] + 1 + theirs[friend]
                    if mine[friend] < 0:
                        mine[friend] = mine[person] + 1
                        following.append(friend)
            ring = following
        return -1

    return [0 if a == b else search(a, b) for a, b in queries]
