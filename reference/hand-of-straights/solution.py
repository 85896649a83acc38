from collections import Counter


def is_n_straight_hand(hand: list[int], group_size: int) -> bool:
    left = Counter(hand)
    for lowest in sorted(hand):
        if left[lowest] == 0:
            continue
        for card in range(lowest, lowest + group_size):
            if left[card] == 0:
                return False
            left[card] -= 1
    return True
