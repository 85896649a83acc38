def longest_consecutive(nums):
    if not nums:
        return 0
    nums.sort()
    best = 1
    streak = 1
    for i in range(1, len(nums)):
        if nums[i] == nums[i - 1] + 1:
            streak += 1
        else:
            streak = 1
        best = max(best, streak)
    return best

print(longest_consecutive([100, 4, 200, 1, 3, 2]))
print(longest_consecutive([]))
