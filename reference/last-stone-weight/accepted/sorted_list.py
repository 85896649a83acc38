from bisect import insort


def last_stone_weight(stones: list[int]) -> int:
    pile = sorted(stones)
    while len(pile) > 1:
        difference = pile.pop() - pile.pop()
        if difference:
            insort(pile, difference)
    return sum(pile)
