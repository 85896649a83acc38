ADJACENT = [[1,3], [0,2,4], [1,5],
            [0,4], [1,3,5], [2,4]]


def to_bits(tiles):
    """Store the tiles as octal digits."""
    number = 0
    for k in range(len(tiles)):
        number = number | (tiles[k] << (3 * k))
    return number


def sliding_puzzle(board):
    tiles = board[0] + board[1]
    solved = to_bits([1,2,3,4,5,0])
    queue = [(to_bits(tiles), tiles.index(0), 0)]
    visited = {queue[0][0]}
    head = 0

    while head < len(queue):
        number, gap, moves = queue[head]
        head = head + 1
        if number == solved:
            return moves

        for cell in ADJACENT[gap]:
            tile = (number >> (3*cell)) & 7
            after = number - (tile << (3*cell)) + (tile << (3*gap))
            if after not in visited:
                visited.add(after)
                queue.append((after, cell, moves+1))

    return -1
