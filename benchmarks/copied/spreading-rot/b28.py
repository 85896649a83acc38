from collections import deque


def spreading_rot(grid: list[list[int]]) -> int:
    m, n = len(grid), len(grid[0])
    coords = [(r, c) for r in range(m) for c in range(n)]
    queue = deque(p for p in coords if grid[p[0]][p[1]] == 2)
    fresh = {p for p in coords if grid[p[0]][p[1]] == 1}
    minutes = 0

    while fresh and queue:
        minutes += 1
        layer_size = len(queue)
        for _ in range(layer_size):
            r, c = queue.popleft()
            hit = fresh.intersection([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
            fresh.difference_update(hit)
            queue.extend(hit)

    return -1 if fresh else minutes


if __name__ == "__main__":
    assert spreading_rot([[2, 1, 1, 1, 1, 2]]) == 2
    assert spreading_rot([[1, 2, 0], [0, 0, 1]]) == -1
    assert spreading_rot([[2], [0], [2]]) == 0
    print("all good")
