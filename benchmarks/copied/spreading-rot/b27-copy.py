from collections import deque

def spreading_rot(grid):
    longest = 0
    for r, line in enumerate(grid):
        for c, orange in enumerate(line):
            if orange == 1:
                steps = nearest(grid, (r, c))
                if steps is not None:
                    longest = max(longest, steps)
                else:
                    return -1  # this one is safe forever
    return longest

# how far away is the rot from origin
def nearest(crate, origin):
    line_up = deque([(origin, 0)])
    been = {origin}
    while line_up:
        (r, c), steps = line_up.popleft()
        if crate[r][c] == 2:
            return steps

        for nr, nc in [(r+1, c), (r-1, c), (r, c+1), (r, c-1)]:
            if 0 <= nr < len(crate) and 0 <= nc < len(crate[0]):
                if crate[nr][nc] != 0 and (nr, nc) not in been:
                    line_up.append(((nr, nc), steps+1))
                    been.add((nr, nc))
    return None
