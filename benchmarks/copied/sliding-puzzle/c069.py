from collections import deque

class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        adj = [[1,3], [0,2,4], [1,5], [0,4], [1,3,5], [2,4]]
        src = "".join(str(x) for r in board for x in r)
        q = deque([src])
        seen = {src}
        moves = 0
        while q:
            node = q.popleft()
            if node == "123450":
                return moves
            i = node.index("0")
            for j in adj[i]:
                nei = list(node)
                nei[i], nei[j] = nei[j], nei[i]
                nei = "".join(nei)
                if nei not in seen:
                    q.append(nei)
                    seen.add(nei)
            moves += 1
        return -1
