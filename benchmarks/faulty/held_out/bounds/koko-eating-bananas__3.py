def can_finish(piles, speed, limit):
    used = 0
    for bananas in piles:
        used += bananas // speed
        if bananas % speed:
            used += 1
    return used <= limit


def min_eating_speed(piles: list[int], h: int) -> int:
    left, right = 0, max(piles)
    while left < right:
        middle = left + (right - left) // 2
        if can_finish(piles, middle, h):
            right = middle
        else:
            left = middle + 1
    return right
