from collections import deque
from functools import lru_cache


@lru_cache(maxsize=None)
def distances_from_goal():
    # moves are reversible, so search backwards one time and reuse it
    goal = "123450"
    result = {goal: 0}
    dq = deque([goal])
    while dq:
        layout = dq.popleft()
        space = layout.index("0")
        targets = [space + 3 if space < 3 else space - 3]
        if space % 3 == 1:
            targets += [space - 1, space + 1]
        else:
            targets.append(1 if space < 3 else 4)
        for t in targets:
            chars = list(layout)
            chars[space], chars[t] = chars[t], "0"
            key = "".join(chars)
            if key not in result:
                result[key] = result[layout] + 1
                dq.append(key)
    return result


def sliding_puzzle(board: list[list[int]]) -> int:
    key = "".join(f"{n}" for line in board for n in line)
    try:
        return distances_from_goal()[key]
    except KeyError:
        return -1
