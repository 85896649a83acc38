import copy

def sliding_puzzle(board):
    answer = [[1,2,3],[4,5,0]]
    tried = []
    todo = [[board, 0]]
    while len(todo) > 0:
        thing = todo.pop(0)
        b = thing[0]
        count = thing[1]
        if b == answer:
            return count
        if b in tried:
            continue
        tried.append(b)
        # where is the 0
        for i in range(2):
            for j in range(3):
                if b[i][j] == 0:
                    row = i
                    col = j
        if row == 1:
            up = copy.deepcopy(b)
            up[1][col] = up[0][col]
            up[0][col] = 0
            todo.append([up, count+1])
        if row == 0:
            down = copy.deepcopy(b)
            down[0][col] = down[1][col]
            down[1][col] = 0
            todo.append([down, count+1])
        if col > 0:
            left = copy.deepcopy(b)
            left[row][col] = left[row][col-1]
            left[row][col-1] = 0
            todo.append([left, count+1])
        if col < 2:
            right = copy.deepcopy(b)
            right[row][col] = right[row][col+1]
            right[row][col+1] = 0
            todo.append([right, count+1])
    return -1
