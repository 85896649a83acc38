class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        m = len(grid)
        n = len(grid[0])
        wave = []
        time_taken = 0
        padded = [[0] * (n + 2) for k in range(m + 2)]  # empty frame

        for r in range(m):
            for c in range(n):
                if grid[r][c] == 2:
                    wave.append((r+1, c+1))
                padded[r+1][c+1] = grid[r][c]

        # one pass = one minute
        while True:
            next_wave = []
            for r, c in wave:
                for rr, cc in ((r-1, c), (r+1, c), (r, c-1), (r, c+1)):
                    if padded[rr][cc] == 1:
                        next_wave.append((rr, cc))
                        padded[rr][cc] = 2

            if next_wave:
                time_taken += 1
                wave = next_wave
            else:
                break

        for row in padded:
            if 1 in row:
                return -1

        return time_taken
