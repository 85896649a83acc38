from collections import deque

def sliding_puzzle(board: list[list[int]]) -> int:
    initial = tuple(board[r][c]
                    for r in range(2)
                    for c in range(3))
    solved = (1,2,3,4,5,0)
    todo = deque([(initial, 0)])
    visited = {initial}

    # swaps two cells and queues the result if it is new
    def try_swap(tiles, p, q, n):
        cells = list(tiles)
        cells[p], cells[q] = cells[q], cells[p]
        result = tuple(cells)
        if result not in visited:
            visited.add(result)
            todo.append((result, n))

    while todo:
        tiles, n = todo.popleft()
        if tiles == solved:
            return n

        gap = tiles.index(0)
        if gap > 2: try_swap(tiles, gap, gap-3, n+1)
        if gap < 3: try_swap(tiles, gap, gap+3, n+1)
        if gap % 3 > 0: try_swap(tiles, gap, gap-1, n+1)
        if gap % 3 < 2: try_swap(tiles, gap, gap+1, n+1)

    return -1
