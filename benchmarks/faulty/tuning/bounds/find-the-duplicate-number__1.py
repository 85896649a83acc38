def find_duplicate(nums: list[int]) -> int:
    low, high = 1, len(nums) - 1
    while low < high:
        guess = (low + high) // 2
        count = len([x for x in nums if x <= guess])
        # pigeonhole principle
        if count >= guess:
            high = guess
        else:
            low = guess + 1
    return low


print(find_duplicate([1, 3, 4, 2, 2]))
