from collections import deque

def show(grid):
    for line in grid:
        print(line)

def one_move_away(grid):
    """All grids reachable with a single slide."""
    found = []
    for r, line in enumerate(grid):
        for c, tile in enumerate(line):
            if tile == 0:
                gap_r, gap_c = r, c

    for dr, dc in [(-1,0), (0,1), (1,0), (0,-1)]:
        r, c = gap_r+dr, gap_c+dc
        if r in (0,1) and c in (0,1,2):
            g = [list(x) for x in grid]
            g[gap_r][gap_c] = grid[r][c]
            g[r][c] = 0
            found.append(tuple(map(tuple, g)))
    return found

def sliding_puzzle(board: list[list[int]]) -> int:
    """BFS over routes."""
    origin = tuple(map(tuple, board))
    routes = deque([[origin]])
    known = {origin}
    max_len = 720

    while routes:
        route = routes.popleft()
        tip = route[-1]
        if tip == ((1,2,3), (4,5,0)):
            return len(route)-1
        for g in one_move_away(tip):
            if g not in known:
                known.add(g)
                routes.append(route + [g])
    return -1

def demo():
    sample = [[0,1,3], [4,2,5]]
    print('Moves needed:', sliding_puzzle(sample))

if __name__ == '__main__':
    demo()
