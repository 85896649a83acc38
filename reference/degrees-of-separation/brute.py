"""Floyd and Warshall's table of all pairs: let each person in turn act as a go-between."""

from itertools import product


def degrees_of_separation(
    n: int, friendships: list[tuple[int, int]], queries: list[tuple[int, int]]
) -> list[int]:
    apart = [[0 if a == b else n for b in range(n)] for a in range(n)]
    for a, b in friendships:
        apart[a][b] = apart[b][a] = 1
    for between, a, b in product(range(n), repeat=3):
        apart[a][b] = min(apart[a][b], apart[a][between] + apart[between][b])
    return [apart[a][b] if apart[a][b] < n else -1 for a, b in queries]
