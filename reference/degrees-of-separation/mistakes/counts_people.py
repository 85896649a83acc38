"""Counts the people in a chain, who are one more than its friendships."""


def degrees_of_separation(n, friendships, queries):
    friends = [[] for _ in range(n)]
    for a, b in friendships:
        friends[a].append(b)
        friends[b].append(a)

    def search(a, b):
        if a == b:
            return 0
        near, far = {a}, {b}
        seen = {a, b}
        steps = 1
        while near:
            steps += 1
            reached = {friend for person in near for friend in friends[person]}
            if reached & far:
                return steps
            reached -= seen
            seen |= reached
            near, far = sorted([reached, far], key=len)
        return -1

    return [search(a, b) for a, b in queries]
