def is_n_straight_hand(hand: list[int], group_size: int) -> bool:
    if not hand:
        return True
    for place in range(group_size):
        run = [hand[0] - place + step for step in range(group_size)]
        if set(run) <= set(hand):
            rest = list(hand)
            for number in run:
                rest.remove(number)
            if is_n_straight_hand(rest, group_size):
                return True
    return False
