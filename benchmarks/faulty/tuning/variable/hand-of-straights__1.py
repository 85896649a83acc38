from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        if len(hand) % groupSize != 0:
            return False
        left = Counter(hand)
        for card in sorted(left):
            need = left[card]
            if need == 0:
                continue
            for nxt in range(card, card + groupSize):
                if left[nxt] < need:
                    return False
                left[nxt] -= left[card]
        return True
