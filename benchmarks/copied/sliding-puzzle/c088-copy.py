class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        """Bottom row is reversed so the cells form a circle."""
        circle = tuple(board[0] + board[1][::-1])
        goal = (1,2,3,0,5,4)
        current = {circle}
        visited = {circle}

        moves = 0
        while moves < 720:
            if goal in current:
                return moves

            nxt = set()
            for circle in current:
                z = circle.index(0)
                swaps = [(z+1) % 6, (z-1) % 6]
                if z in (1, 4):  # middle column
                    swaps.append(5-z)
                for s in swaps:
                    tmp = list(circle)
                    tmp[z] = tmp[s]
                    tmp[s] = 0
                    nxt.add(tuple(tmp))

            current = nxt - visited
            if not current: break
            visited = visited | current
            moves += 1

        return -1
