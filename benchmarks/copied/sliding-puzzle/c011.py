class Solution:
    def slidingPuzzle(self, board):
        self.cost = {}
        swaps = [[1,3],[0,2,4],[1,5],[0,4],[1,3,5],[2,4]]
        cells = board[0] + board[1]

        def dfs(pos, depth):
            key = tuple(cells)
            if depth > 25:  # nothing seems to need more than 21
                return
            if key in self.cost and self.cost[key] <= depth:
                return
            self.cost[key] = depth
            for p in swaps[pos]:
                cells[pos], cells[p] = cells[p], cells[pos]
                dfs(p, depth + 1)
                cells[pos], cells[p] = cells[p], cells[pos]

        dfs(cells.index(0), 0)
        if (1,2,3,4,5,0) in self.cost:
            return self.cost[(1,2,3,4,5,0)]
        return -1
