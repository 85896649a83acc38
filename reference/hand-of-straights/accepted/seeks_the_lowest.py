from collections import Counter


def is_n_straight_hand(hand: list[int], group_size: int) -> bool:
    left = Counter(hand)
    while left:
        lowest = min(left)
        for card in range(lowest, lowest + group_size):
            if card not in left:
                return False
            left[card] -= 1
            if left[card] == 0:
                del left[card]
    return True
