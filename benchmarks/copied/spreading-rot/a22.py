# For every fresh orange find the closest rotten one.
# The answer is the biggest of those distances.

def closestRotten(grid, startRow, startCol):
    seen = [(startRow, startCol)]
    queue = [(startRow, startCol, 0)]
    while len(queue) > 0:
        row, col, steps = queue.pop(0)
        if grid[row][col] == 2:
            return steps
        options = [(row, col + 1), (row, col - 1), (row + 1, col), (row - 1, col)]
        for r, c in options:
            if r < 0 or c < 0:
                continue
            if r > len(grid) - 1 or c > len(grid[0]) - 1:
                continue
            if grid[r][c] != 0 and (r, c) not in seen:
                seen.append((r, c))
                queue.append((r, c, steps + 1))
    return -1


def spreading_rot(grid):
    longest = 0
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            if grid[row][col] == 1:
                distance = closestRotten(grid, row, col)
                if distance == -1:
                    return -1
                if distance > longest:
                    longest = distance
    return longest
