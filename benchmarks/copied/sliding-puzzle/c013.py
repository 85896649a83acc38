import collections

class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        # Time O((mn)! * mn), Space O((mn)!)
        m, n = len(board), len(board[0])
        init = tuple(sum(board, []))
        end = tuple(range(1, m * n)) + (0,)
        dq = collections.deque([(init, init.index(0), 0)])
        vis = {init}
        while dq:
            node, p, step = dq.popleft()
            if node == end: return step
            x, y = p // n, p % n
            for a, b in [(x+1, y), (x-1, y), (x, y+1), (x, y-1)]:
                if a < 0 or a >= m or b < 0 or b >= n: continue
                tmp = list(node)
                tmp[p], tmp[a*n+b] = tmp[a*n+b], tmp[p]
                if tuple(tmp) not in vis:
                    vis.add(tuple(tmp))
                    dq.append((tuple(tmp), a*n+b, step+1))
        return -1
