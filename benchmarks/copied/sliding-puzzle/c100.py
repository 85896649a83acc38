from collections import deque

def sliding_puzzle(board: list[list[int]]) -> int:
    ## convert to a string so it can go in a set
    curr = ''
    for row in board:
        curr += ''.join([str(x) for x in row])

    lookup = {0:[1,3], 1:[0,2,4], 2:[1,5], 3:[0,4], 4:[1,3,5], 5:[2,4]}
    seen = set()
    seen.add(curr)
    queue = [(curr, 0)]
    min_moves = float('inf')

    ## bfs
    while queue:
        curr, count = queue.pop(0)
        if curr == '123450':
            min_moves = min(min_moves, count)
            break
        for idx, ch in enumerate(curr):
            if ch == '0':
                empty = idx
        for option in lookup[empty]:
            split = list(curr)
            split[option], split[empty] = split[empty], split[option]
            if ''.join(split) not in seen:
                seen.add(''.join(split))
                queue.append((''.join(split), count+1))

    return min_moves if min_moves != float('inf') else -1
