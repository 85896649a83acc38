from collections import Counter, deque


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    """
    >>> find_order(3, [[0, 1], [1, 2]])
    [2, 1, 0]
    >>> find_order(2, [[0, 1], [1, 0]])
    []
    """
    links = {}
    degree = Counter()
    for target, source in prerequisites:
        links.setdefault(source, []).append(target)
        degree[target] += 1

    frontier = deque(set(range(num_courses)) - set(degree))
    sequence = []
    while frontier:
        source = frontier.popleft()
        sequence += [source]
        targets = links.pop(source, [])
        degree.subtract(targets)
        frontier.extend(t for t in targets if degree[t] == 0)

    # any links that were never used are stuck behind a cycle
    return [] if links else sequence


if __name__ == "__main__":
    import doctest
    doctest.testmod()
