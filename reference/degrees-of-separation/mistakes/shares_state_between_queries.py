"""Keeps one seen set for all the queries."""


def degrees_of_separation(n, friendships, queries):
    friends = [[] for _ in range(n)]
    for a, b in friendships:
        friends[a].append(b)
        friends[b].append(a)
    seen = set()

    def search(a, b):
        if a == b:
            return 0
        near, far = {a}, {b}
        seen.update((a, b))
        steps = 0
        while near:
            steps += 1
            reached = {friend for person in near for friend in friends[person]}
            if reached & far:
                return steps
            reached -= seen
            seen.update(reached)
            near, far = sorted([reached, far], key=len)
        return -1

    return [search(a, b) for a, b in queries]
