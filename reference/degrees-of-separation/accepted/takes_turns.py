"""Two queues and two tables of distances. The ends take turns, a whole ring each."""

from collections import defaultdict, deque


def degrees_of_separation(
    n: int, friendships: list[tuple[int, int]], queries: list[tuple[int, int]]
) -> list[int]:
    graph = defaultdict(set)
    for a, b in friendships:
        graph[a].add(b)
        graph[b].add(a)

    def grow(queue: deque[int], distance: dict[int, int]) -> None:
        for _ in range(len(queue)):
            person = queue.popleft()
            for friend in graph[person]:
                if friend not in distance:
                    distance[friend] = distance[person] + 1
                    queue.append(friend)

    def search(a: int, b: int) -> int:
        queue_a, queue_b, from_a, from_b = deque([a]), deque([b]), {a: 0}, {b: 0}
        while queue_a or queue_b:
            grow(queue_a, from_a)
            grow(queue_b, from_b)
            if common := from_a.keys() & from_b.keys():
                return min(from_a[person] + from_b[person] for person in common)
        return -1

    return [search(a, b) for a, b in queries]
