def jump(nums: list[int]) -> int:
    fewest = [0] + [len(nums)] * (len(nums) - 1)
    for position, length in enumerate(nums):
        for landing in range(position + 1, min(position + length + 1, len(nums))):
            fewest[landing] = min(fewest[landing], fewest[position] + 1)
    return fewest[-1]
