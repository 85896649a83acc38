def pacific_atlantic(heights):
    rows, cols = len(heights), len(heights[0])

    def climb(shore):
        reached = set(shore)
        queue = list(reached)
        for r, c in queue:
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if not (0 <= nr < rows and 0 <= nc < cols) or (nr, nc) in reached:
                    continue
                if heights[nr][nc] > heights[r][c]:
                    reached.add((nr, nc))
                    queue.append((nr, nc))
        return reached

    pacific = climb([(0, c) for c in range(cols)] + [(r, 0) for r in range(rows)])
    atlantic = climb([(rows - 1, c) for c in range(cols)] + [(r, cols - 1) for r in range(rows)])
    return [list(cell) for cell in pacific & atlantic]
