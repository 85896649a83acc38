"""The two searches take turns person by person, and stop at their first meeting."""

from collections import deque


def degrees_of_separation(n, friendships, queries):
    friends = [[] for _ in range(n)]
    for a, b in friendships:
        friends[a].append(b)
        friends[b].append(a)

    def search(a, b):
        queue, other_queue = deque([a]), deque([b])
        mine, theirs = {a: 0}, {b: 0}
        while queue:
            person = queue.popleft()
            for friend in friends[person]:
                if friend in theirs:
                    return mine[person] + 1 + theirs[friend]
                if friend not in mine:
                    mine[friend] = mine[person] + 1
                    queue.append(friend)
            queue, other_queue, mine, theirs = other_queue, queue, theirs, mine
        return -1

    return [0 if a == b else search(a, b) for a, b in queries]
