def jump(nums):
    l = r = 0
    res = 0
    while r < len(nums) - 1:
        far = 0
        for i in range(l, r + 1):
            far = max(far, l + nums[i])
        l = r + 1
        r = far
        res += 1
    return res
