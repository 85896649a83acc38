import numpy as np
from collections import deque

def sliding_puzzle(board):
    arr = np.array(board)
    target = np.array([[1, 2, 3], [4, 5, 0]])
    shifts = np.array([[0, 1], [0, -1], [1, 0], [-1, 0]])

    states = deque([(arr, 0)])
    history = {arr.tobytes()}

    while states:
        mat, n_moves = states.popleft()
        if np.array_equal(mat, target):
            return n_moves
        loc = np.argwhere(mat == 0)[0]
        for x, y in loc + shifts:
            if 0 <= x < mat.shape[0] and 0 <= y < mat.shape[1]:
                mat2 = mat.copy()
                mat2[tuple(loc)] = mat[x, y]
                mat2[x, y] = 0
                if mat2.tobytes() not in history:
                    history.add(mat2.tobytes())
                    states.append((mat2, n_moves + 1))
    return -1
