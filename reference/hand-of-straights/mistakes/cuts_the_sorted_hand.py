def is_n_straight_hand(hand, group_size):
    cards = sorted(hand)
    return all(
        cards[at : at + group_size] == list(range(cards[at], cards[at] + group_size))
        for at in range(0, len(cards), group_size)
    )
