def two_sum(nums: list[int], target: int) -> list[int]:
    order = sorted(range(len(nums)), key=lambda position: nums[position])
    low, high = 0, len(order) - 1
    while (total := nums[order[low]] + nums[order[high]]) != target:
        if total < target:
            low += 1
        else:
            high -= 1
    return [order[low], order[high]]
