# Assignment 6 - BFS
# index layout:
#   0 1 2
#   3 4 5
import collections

def sliding_puzzle(board: list[list[int]]) -> int:
    legal = {0: [1, 3], 1: [0, 2, 4], 2: [1, 5], 3: [0, 4], 4: [1, 3, 5], 5: [2, 4]}
    flat = tuple([item for sublist in board for item in sublist])  # flatten
    frontier = collections.deque()  # boards to look at
    frontier.append({"board": flat, "moves": 0})
    discovered = set()  # boards we already know about

    while frontier:
        record = frontier.popleft()  # oldest first
        if record["board"] == (1, 2, 3, 4, 5, 0):
            return record["moves"]  # done!
        zero_at = record["board"].index(0)
        for dest in legal[zero_at]:
            editable = list(record["board"])  # tuples can't be changed
            editable[zero_at], editable[dest] = editable[dest], editable[zero_at]
            frozen = tuple(editable)
            if not frozen in discovered:
                discovered.add(frozen)
                frontier.append({"board": frozen, "moves": record["moves"] + 1})

    return -1  # no solution
