def permute(nums: list[int]) -> list[list[int]]:
    found: list[list[int]] = []
    chosen: list[int] = []
    used: set[int] = set()

    def extend() -> None:
        if len(chosen) == len(nums):
            found.append(chosen.copy())
        for value in nums:
            if value not in used:
                used.add(value)
                chosen.append(value)
                extend()
                chosen.pop()
                used.remove(value)

    extend()
    return found
