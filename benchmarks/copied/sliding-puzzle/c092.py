import copy

def findBlank(grid):
    position = [0, 0]
    for row in range(0, 2):
        for column in range(0, 3):
            if grid[row][column] == 0:
                position = [row, column]
    return position

def makeMove(grid, direction):
    row, column = findBlank(grid)
    newRow = row
    newColumn = column
    if direction == "up":
        newRow -= 1
    elif direction == "down":
        newRow += 1
    elif direction == "left":
        newColumn -= 1
    elif direction == "right":
        newColumn += 1
    if newRow < 0 or newRow > 1 or newColumn < 0 or newColumn > 2:
        return False
    result = copy.deepcopy(grid)
    result[row][column] = grid[newRow][newColumn]
    result[newRow][newColumn] = 0
    return result

def sliding_puzzle(board):
    thisRound = [board]
    allBoards = [board]
    rounds = 0
    while len(thisRound) > 0:
        nextRound = []
        for grid in thisRound:
            if grid[0] == [1, 2, 3] and grid[1] == [4, 5, 0]:
                return rounds
            for direction in ["up", "down", "left", "right"]:
                moved = makeMove(grid, direction)
                if moved != False and moved not in allBoards:
                    allBoards.append(moved)
                    nextRound.append(moved)
        thisRound = nextRound
        rounds += 1
    return -1
