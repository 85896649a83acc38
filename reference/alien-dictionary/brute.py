from itertools import permutations


def alien_order(words: list[str]) -> str:
    for order in permutations(sorted(set("".join(words)))):
        ranks = [list(map(order.index, word)) for word in words]
        if ranks == sorted(ranks):
            return "".join(order)
    return ""
