def max_sliding_window(nums: list[int], k: int) -> list[int]:
    n = len(nums)
    # maximum from the start of each block, and up to its end
    forward = nums
    backward = nums[:]
    for i in range(1, n):
        if i % k != 0:
            forward[i] = max(forward[i - 1], nums[i])
    for i in range(n - 2, -1, -1):
        if (i + 1) % k != 0:
            backward[i] = max(backward[i + 1], nums[i])
    return [max(backward[i], forward[i + k - 1]) for i in range(n - k + 1)]
