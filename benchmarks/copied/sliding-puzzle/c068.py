from collections import deque


def get_neighbors(state):
    neighbors = []
    for i, row in enumerate(state):
        for j, value in enumerate(row):
            if value == 0:
                zero_i, zero_j = i, j
    for di, dj in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
        i, j = zero_i + di, zero_j + dj
        if i in (0, 1) and j in (0, 1, 2):
            new = [list(r) for r in state]
            new[zero_i][zero_j] = state[i][j]
            new[i][j] = 0
            neighbors.append(tuple(map(tuple, new)))
    return neighbors


def sliding_puzzle(board: list[list[int]]) -> int:
    start = tuple(map(tuple, board))
    paths = deque([[start]])
    visited = {start}
    while paths:
        path = paths.popleft()
        last = path[-1]
        if last == ((1, 2, 3), (4, 5, 0)):
            return len(path) - 1
        for neighbor in get_neighbors(last):
            if neighbor not in visited:
                visited.add(neighbor)
                paths.append(path + [neighbor])
    return -1


def main():
    example = [[0, 1, 3], [4, 2, 5]]
    print("Moves needed:", sliding_puzzle(example))


if __name__ == "__main__":
    main()
