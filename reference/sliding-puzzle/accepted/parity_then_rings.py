"""Rules out unsolvable boards by parity, then searches strings a ring at a time."""

from itertools import combinations

BESIDE = ["13", "024", "15", "04", "135", "24"]


def sliding_puzzle(board: list[list[int]]) -> int:
    start = "".join(str(number) for row in board for number in row)
    if sum(a > b for a, b in combinations(start.replace("0", ""), 2)) % 2:
        return -1
    ring, seen, moves = {start}, {start}, 0
    while "123450" not in ring:
        ring = {
            text.replace("0", "_").replace(text[int(place)], "0").replace("_", text[int(place)])
            for text in ring
            for place in BESIDE[text.index("0")]
        } - seen
        seen |= ring
        moves += 1
    return moves
