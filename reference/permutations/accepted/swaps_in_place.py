def permute(nums: list[int]) -> list[list[int]]:
    found: list[list[int]] = []

    def fill(place: int) -> None:
        if place == len(nums):
            found.append(nums.copy())
        for other in range(place, len(nums)):
            nums[place], nums[other] = nums[other], nums[place]
            fill(place + 1)
            nums[place], nums[other] = nums[other], nums[place]

    fill(0)
    return found
