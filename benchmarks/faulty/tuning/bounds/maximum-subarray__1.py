def max_sub_array(nums):
    best = 0
    running = 0
    for n in nums:
        if running < 0:
            running = 0
        running += n
        if running > best:
            best = running
    return best
