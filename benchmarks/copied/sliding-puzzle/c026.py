def find_zero(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == 0:
                return r, c

def copy_board(board):
    return [board[0][:], board[1][:]]

def in_bounds(r, c):
    return r >= 0 and r <= 1 and c >= 0 and c <= 2

def sliding_puzzle(board):
    queue = [(board, 0)]
    visited = {str(board)}

    while queue:
        current, moves = queue.pop(0)
        if current == [[1, 2, 3], [4, 5, 0]]:
            return moves

        r, c = find_zero(current)
        for move in [[-1, 0], [1, 0], [0, -1], [0, 1]]:
            new_r = r + move[0]
            new_c = c + move[1]
            if in_bounds(new_r, new_c):
                new_board = copy_board(current)
                new_board[r][c] = new_board[new_r][new_c]
                new_board[new_r][new_c] = 0
                if str(new_board) not in visited:
                    visited.add(str(new_board))
                    queue.append((new_board, moves + 1))

    # ran out of boards
    return -1
