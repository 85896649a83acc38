from collections import deque
import time

edges = {
    0: [1, 3],
    1: [0, 2, 4],
    2: [1, 5],
    3: [0, 4],
    4: [1, 3, 5],
    5: [2, 4]
}

def bfs(start, end):
    visited = {start}
    queue = deque([(start, 0)])
    while True:
        if not queue:
            return None
        (vertex, dist) = queue.popleft()
        if vertex == end:
            return dist
        a = vertex.index(0)
        for b in edges[a]:
            child = list(vertex)
            child[a], child[b] = vertex[b], vertex[a]
            if tuple(child) not in visited:
                queue.append((tuple(child), dist + 1))
                visited.add(tuple(child))

def sliding_puzzle(board: list[list[int]]) -> int:
    result = bfs(tuple(board[0] + board[1]), (1, 2, 3, 4, 5, 0))
    if result is None:
        return -1
    return result

if __name__ == '__main__':
    t0 = time.time()
    print(sliding_puzzle([[4, 5, 0], [1, 2, 3]]))
    print("took", time.time() - t0)
