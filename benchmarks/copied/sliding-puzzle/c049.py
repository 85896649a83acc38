from collections import deque

visited = set()
graph = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]

def bfs(start):
    q = deque([(0, start)])
    while q:
        moves, tiles = q.popleft()
        if tiles == [1, 2, 3, 4, 5, 0]:
            return moves
        zero_idx = tiles.index(0)
        for swap_idx in graph[zero_idx]:
            copy = list(tiles)
            copy[zero_idx], copy[swap_idx] = copy[swap_idx], copy[zero_idx]
            if tuple(copy) in visited:
                continue
            visited.add(tuple(copy))
            q.append((moves + 1, copy))
    return -1

def sliding_puzzle(board: list[list[int]]) -> int:
    flat = [n for r in board for n in r]
    visited.add(tuple(flat))
    return bfs(flat)
