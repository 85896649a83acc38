def find_target_sum_ways(nums: list[int], target: int) -> int:
    wanted, is_odd = divmod(sum(nums) + target, 2)
    if is_odd or wanted < 0:
        return 0
    ways = [1] + [0] * wanted
    for value in nums:
        for total in range(wanted, value - 1, -1):
            ways[total] += ways[total - value]
    return ways[wanted]
