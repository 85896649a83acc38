from collections import deque

def spreading_rot(grid: list[list[int]]) -> int:
    height = len(grid)
    width = len(grid[0])
    offsets = [[1,0], [-1,0], [0,1], [0,-1]]
    spoiled = deque()
    remaining = 0

    for a in range(height):
        for b in range(width):
            if grid[a][b] == 2:
                spoiled.append((a, b))
            elif grid[a][b] == 1:
                remaining += 1

    if remaining == 0:  # already finished
        return 0

    levels = 0
    while spoiled:
        levels += 1
        for _ in range(len(spoiled)):
            here = spoiled.popleft()

            for off in offsets:
                row = here[0] + off[0]
                col = here[1] + off[1]
                if row < 0 or col < 0 or row >= height or col >= width: continue
                if grid[row][col] == 0 or grid[row][col] == 2: continue

                grid[row][col] = 2
                spoiled.append((row, col))
                remaining -= 1

    result = levels - 1 if remaining == 0 else -1
    return result
