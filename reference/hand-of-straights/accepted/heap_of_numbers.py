import heapq
from collections import Counter


def is_n_straight_hand(hand: list[int], group_size: int) -> bool:
    left = Counter(hand)
    heap = list(left)
    heapq.heapify(heap)
    while heap:
        lowest = heapq.heappop(heap)
        if runs := left[lowest]:
            for card in range(lowest, lowest + group_size):
                left[card] -= runs
                if left[card] < 0:
                    return False
    return True
