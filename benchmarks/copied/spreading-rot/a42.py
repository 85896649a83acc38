from collections import deque


def in_bounds(x, y, w, h):
    return x >= 0 and x < w and y >= 0 and y < h


def spreading_rot(grid: list[list[int]]) -> int:
    h = len(grid)
    w = len(grid[0])
    todo = deque([])
    ok = 0
    for y in range(h):
        ok += grid[y].count(1)
        for x in range(w):
            if grid[y][x] == 2:
                todo.appendleft((x, y))

    ticks = 0
    while len(todo) != 0 and ok != 0:
        for _ in range(len(todo)):
            x, y = todo.pop()
            for ox in range(-1, 2):
                for oy in range(-1, 2):
                    if abs(ox) + abs(oy) != 1:  # no diagonals
                        continue
                    if in_bounds(x + ox, y + oy, w, h) and grid[y + oy][x + ox] == 1:
                        grid[y + oy][x + ox] = 2
                        todo.appendleft((x + ox, y + oy))
                        ok -= 1
        ticks += 1

    if ok != 0:
        ticks = -1
    return ticks


def main():
    g = [[2, 1, 1, 0], [0, 0, 1, 1], [1, 1, 1, 0], [0, 1, 0, 2]]
    print("expected 6, got %d" % spreading_rot(g))
    print("expected 0, got %d" % spreading_rot([[2], [0], [2]]))


if __name__ == "__main__":
    main()
