class Solution:
    def checkValidString(self, s: str) -> bool:
        opens, stars = [], []
        for idx, ch in enumerate(s):
            if ch == "(":
                opens.append(idx)
            elif ch == "*":
                stars.append(ch)
            elif opens:
                opens.pop()
            elif stars:
                stars.pop()
            else:
                return False
        while opens and stars:
            if opens.pop() > stars.pop():
                return False
        return not opens
