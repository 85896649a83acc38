def find_duplicate(nums: list[int]) -> int:
    answer = 0
    for bit in range(len(nums).bit_length()):
        mask = 1 << bit
        if sum(value & mask for value in nums) > sum(value & mask for value in range(len(nums))):
            answer |= mask
    return answer
