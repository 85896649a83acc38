from functools import lru_cache
from collections import deque

SOLVED = '123450'

class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        text = ''
        for row in board:
            for tile in row:
                text += f'{tile}'
        answers = all_answers()
        try:
            return answers[text]
        except KeyError:
            return -1

def cells_near(z):
    near = [z-3 if z >= 3 else z+3]
    if z % 3 != 1:
        near.append(4 if z >= 3 else 1)
    else:
        near = near + [z-1, z+1]
    return near

@lru_cache(maxsize=None)
def all_answers():
    """Maps every solvable board to its move count."""
    queue = deque([SOLVED])
    table = {SOLVED: 0}
    while len(queue) > 0:
        cur = queue.popleft()
        z = cur.index('0')
        for c in cells_near(z):
            lst = list(cur)
            lst[z], lst[c] = lst[c], '0'
            text = ''.join(lst)
            if text in table:
                continue
            queue.append(text)
            table[text] = table[cur] + 1
    return table
