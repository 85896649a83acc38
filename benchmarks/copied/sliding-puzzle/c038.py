from collections import deque

def sliding_puzzle(board: list[list[int]]) -> int:
    # step 1: flatten
    state = []
    for row in board:
        for val in row:
            state.append(val)
    state = tuple(state)

    # step 2: set up bfs
    q = deque()
    q.append(state)
    visited = set()
    visited.add(state)
    level = 0

    # step 3: go level by level
    while len(q) > 0:
        n = len(q)
        while n > 0:
            n -= 1
            cur = q.popleft()
            if cur == (1, 2, 3, 4, 5, 0):
                return level
            ind = cur.index(0)
            row = ind // 3
            col = ind % 3
            for x, y in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                if 0 <= row + x < 2 and 0 <= col + y < 3:
                    ind2 = (row + x) * 3 + (col + y)
                    lst = list(cur)
                    lst[ind], lst[ind2] = lst[ind2], lst[ind]
                    tup = tuple(lst)
                    if tup not in visited:
                        visited.add(tup)
                        q.append(tup)
        level += 1

    # step 4: impossible
    return -1
