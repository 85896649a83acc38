def min_eating_speed(piles, h):
    lo = 1
    hi = max(piles)
    answer = hi
    hours = 0
    while lo <= hi:
        k = (lo + hi) // 2
        for p in piles:
            hours += (p + k - 1) // k
        if hours <= h:
            answer = k
            hi = k - 1
        else:
            lo = k + 1
    return answer

print(min_eating_speed([3, 6, 7, 11], 8))
