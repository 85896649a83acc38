"""Records each friendship for only the first of its two people."""


def degrees_of_separation(n, friendships, queries):
    friends = [[] for _ in range(n)]
    for a, b in friendships:
        friends[a].append(b)

    def search(a, b):
        if a == b:
            return 0
        near, far = {a}, {b}
        seen = {a, b}
        steps = 0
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
