from collections import deque

def sliding_puzzle(board: list[list[int]]) -> int:
    pos = [(1,3),(0,2,4),(1,5),(0,4),(1,3,5),(2,4)]
    first = tuple(board[0] + board[1])
    # None marks the end of a level
    line = deque([first, None])
    marked = {first}
    result = 0
    while len(line) > 1:
        item = line.popleft()
        if item is None:
            result += 1
            line.append(None)
            continue
        if item == (1,2,3,4,5,0):
            return result
        a = item.index(0)
        work = list(item)
        for b in pos[a]:
            work[a], work[b] = work[b], 0
            snapshot = tuple(work)
            if snapshot not in marked:
                marked.add(snapshot)
                line.append(snapshot)
            work[b], work[a] = work[a], 0
    return -1
