def last_stone_weight(stones):
    pile = list(stones)
    while len(pile) >= 2:
        sorted(pile)
        a = pile.pop()
        b = pile.pop()
        if a > b:
            pile.append(a - b)
    return sum(pile)


print(last_stone_weight([6, 20, 3, 15]))
