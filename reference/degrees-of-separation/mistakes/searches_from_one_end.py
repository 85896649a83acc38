"""Searches from one end of each query, and stops as soon as it sees the other."""

from collections import deque


def degrees_of_separation(n, friendships, queries):
    friends = [[] for _ in range(n)]
    for a, b in friendships:
        friends[a].append(b)
        friends[b].append(a)

    def search(a, b):
        distance = {a: 0}
        queue = deque([a])
        while queue:
            person = queue.popleft()
            for friend in friends[person]:
                if friend not in distance:
                    distance[friend] = distance[person] + 1
                    if friend == b:
                        return distance[friend]
                    queue.append(friend)
        return -1

    return [0 if a == b else search(a, b) for a, b in queries]
