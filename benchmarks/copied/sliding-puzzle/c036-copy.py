import heapq

# where every tile should end up
PLACES = {1: (0, 0), 2: (0, 1), 3: (0, 2),
          4: (1, 0), 5: (1, 1)}

class Solution:
    def slidingPuzzle(self, board):
        init = (tuple(board[0]), tuple(board[1]))
        pq = [(self.guess(init), 0, init)]
        done = set()

        while pq:
            prio, moves, tray = heapq.heappop(pq)
            if tray == ((1,2,3), (4,5,0)): return moves
            if tray in done: continue
            done.add(tray)
            for t in self.next_trays(tray):
                heapq.heappush(pq,
                               (moves + 1 + self.guess(t), moves + 1, t))
        return -1

    def next_trays(self, tray):
        i, j = next((i, j) for i in range(2)
                    for j in range(3) if tray[i][j] == 0)
        out = []
        for ni, nj in [(1-i, j), (i, j-1), (i, j+1)]:
            if 0 <= nj < 3:
                m = [list(tray[0]), list(tray[1])]
                m[i][j], m[ni][nj] = m[ni][nj], 0
                out.append((tuple(m[0]), tuple(m[1])))
        return out

    # taxicab distance
    def guess(self, tray):
        total = 0
        for i in range(2):
            for j in range(3):
                if tray[i][j]:
                    pi, pj = PLACES[tray[i][j]]
                    total += abs(pi-i) + abs(pj-j)
        return total
