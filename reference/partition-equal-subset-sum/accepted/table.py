def can_partition(nums: list[int]) -> bool:
    half, is_odd = divmod(sum(nums), 2)
    if is_odd:
        return False
    can_make = [True] + [False] * half
    for value in nums:
        for target in range(half, value - 1, -1):
            can_make[target] = can_make[target] or can_make[target - value]
    return can_make[half]
