from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        blocked = set(deadends)
        turns = {"0000": 0}
        q = deque(["0000"])
        while q:
            code = q.popleft()
            if code == target:
                return turns[code]
            for i in range(4):
                for step in (1, -1):
                    digit = (int(code[i]) + step) % 10
                    new = code[:i] + str(digit) + code[i + 1:]
                    if new not in turns and new not in blocked:
                        turns[new] = turns[code] + 1
                        q.append(new)
        return -1
