from collections import deque

ADJ = {
    0: (1, 3), 1: (0, 2, 4), 2: (1, 5),
    3: (0, 4), 4: (1, 3, 5), 5: (2, 4)
}
WIN = '123450'

def expand(text):
    z = text.index('0')
    res = []
    for k in ADJ[z]:
        arr = list(text)
        arr[z], arr[k] = arr[k], arr[z]
        res.append(''.join(arr))
    return res

def sliding_puzzle(board: list[list[int]]) -> int:
    visited = set()
    # the board as one string
    first = ''.join(str(x) for r in board for x in r)
    q = deque([(first, 0)])

    while q:
        text, moves = q.popleft()
        if text not in visited:
            visited.add(text)
            if text == WIN:
                return moves
            for child in expand(text):
                q.append((child, moves+1))

    return -1

if __name__ == '__main__':
    assert sliding_puzzle([[2,1,3],[4,5,0]]) == -1
    assert sliding_puzzle([[1,0,2],[4,5,3]]) == 2
    assert sliding_puzzle([[0,1,3],[4,2,5]]) == 3
    print('all passed')
