def is_n_straight_hand(hand, group_size):
    freq = {}
    for c in hand:
        freq[c] = freq.get(c, 0) + 1
    sorted(hand)
    for c in hand:
        if freq[c] == 0:
            continue
        for k in range(group_size):
            if freq.get(c + k, 0) == 0:
                return False
            freq[c + k] -= 1
    return True


print(is_n_straight_hand([5, 6, 5, 7], 2))
