class Node:
    def __init__(self, row, col, minute):
        self.row = row
        self.col = col
        self.minute = minute
        self.next = None


class LinkedQueue:
    def __init__(self):
        self.front = None
        self.back = None

    def isEmpty(self):
        return self.front == None

    def enqueue(self, node):
        if self.isEmpty():
            self.front = node
        else:
            self.back.next = node
        self.back = node

    def dequeue(self):
        node = self.front
        self.front = node.next
        return node


def spreading_rot(grid):
    queue = LinkedQueue()
    goodOranges = 0
    for i in range(len(grid)):
        for j in range(len(grid[i])):
            if grid[i][j] == 2:
                queue.enqueue(Node(i, j, 0))
            elif grid[i][j] == 1:
                goodOranges += 1
    rowMoves = [1, -1, 0, 0]
    colMoves = [0, 0, 1, -1]
    last = 0
    while not queue.isEmpty():
        node = queue.dequeue()
        last = node.minute
        for k in range(len(rowMoves)):
            i = node.row + rowMoves[k]
            j = node.col + colMoves[k]
            if i in range(len(grid)) and j in range(len(grid[0])) and grid[i][j] == 1:
                grid[i][j] = 2
                goodOranges -= 1
                queue.enqueue(Node(i, j, last + 1))
    if goodOranges > 0:
        return -1
    return last
