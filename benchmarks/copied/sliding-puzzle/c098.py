from collections import deque

class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        moves = [[1,3],[0,2,4],[1,5],[0,4],[1,3,5],[2,4]]
        nums = board[0] + board[1]
        q = deque([nums])
        seen = set()
        level = -1
        while q:
            level += 1
            for i in range(len(q)):
                nums = q.popleft()
                if tuple(nums) in seen: continue
                if nums == [1,2,3,4,5,0]: return level
                seen.add(tuple(nums))
                zero = nums.index(0)
                for m in moves[zero]:
                    q.append(nums[:])
                    q[-1][zero] = nums[m]
                    q[-1][m] = 0
        return -1
