from collections import Counter


def witness(hand: list[int], group_size: int) -> str:
    left, lows = Counter(hand), []
    for low in sorted(hand):
        if left[low]:
            run = range(low, low + group_size)
            if missing := [card for card in run if not left[card]]:
                return f"A run must start at {low}, but no {missing[0]} is left for it."
            left.subtract(run)
            lows.append(low)
    return f"The runs start at {lows}."
