class MyQueue:
    def __init__(self):
        self.inbox = []
        self.outbox = []

    def enqueue(self, item):
        self.inbox.append(item)

    def dequeue(self):
        if not self.outbox:
            while self.inbox:
                self.outbox.append(self.inbox.pop())
        return self.outbox.pop()

    def is_empty(self):
        return not self.inbox and not self.outbox


def sliding_puzzle(board):
    touching = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]
    q = MyQueue()
    q.enqueue((board[0] + board[1], 0))
    checked = set()
    while not q.is_empty():
        tiles, slides = q.dequeue()
        if tiles == [1, 2, 3, 4, 5, 0]:
            return slides
        label = repr(tiles)
        if label not in checked:
            checked.add(label)
            hole = tiles.index(0)
            for spot in touching[hole]:
                changed = tiles[:]
                changed[hole] = changed[spot]
                changed[spot] = 0
                q.enqueue((changed, slides + 1))
    return -1
