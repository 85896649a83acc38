class Solution:
    def orangesRotting(self, grid):
        def bfs(level, depth):
            children = []
            for r, c in level:
                candidates = [(max(r - 1, 0), c), (min(r + 1, last_r), c),
                              (r, max(c - 1, 0)), (r, min(c + 1, last_c))]
                for p, q in candidates:
                    if grid[p][q] == 1:
                        grid[p][q] += 1
                        children.append((p, q))
            if not children:
                return depth
            return bfs(children, depth + 1)

        last_r = len(grid) - 1
        last_c = len(grid[0]) - 1
        roots = [(r, c) for r in range(last_r + 1) for c in range(last_c + 1) if grid[r][c] == 2]
        depth = bfs(roots, 0)
        all_gone = all(1 not in row for row in grid)
        return depth if all_gone else -1
