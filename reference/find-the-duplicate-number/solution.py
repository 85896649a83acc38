def find_duplicate(nums: list[int]) -> int:
    # Read as links, the values lead from position 0 into a cycle that starts at the answer.
    slow = fast = from_start = 0
    while True:
        slow, fast = nums[slow], nums[nums[fast]]
        if slow == fast:
            break
    while from_start != slow:
        from_start, slow = nums[from_start], nums[slow]
    return slow
