def rob(nums: list[int]) -> int:
    choices: list[list[int]] = [[]]
    for house in range(len(nums)):
        choices += [
            [*chosen, house]
            for chosen in choices
            if house - 1 not in chosen and (house + 1) % len(nums) not in chosen
        ]
    return max(sum(nums[house] for house in chosen) for chosen in choices)
